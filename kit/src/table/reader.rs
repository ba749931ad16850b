//! Feeds a recipe's values to settings types, with errors that know their way back to the value.

use std::fmt::{self, Display};
use std::ops::Range;

use seedkiln_core::SettingError;
use seedkiln_core::internal::{quoted, suggest};
use serde::de::value::StrDeserializer;
use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, Error, Expected, MapAccess, SeqAccess,
    Unexpected, Visitor,
};

use super::tree::{Entry, Node, Value};

pub(crate) fn read<T: DeserializeOwned>(entries: &[&Entry]) -> Result<T, Fault> {
    let table = Table { entries: entries.iter().copied(), current: None };
    T::deserialize(serde::de::value::MapAccessDeserializer::new(table))
}

/// A setting's error and, when it is not the value that is at fault, the place that is.
#[derive(Debug)]
pub(crate) struct Fault {
    pub(crate) error: SettingError,
    pub(crate) span: Option<Range<usize>>,
}

impl Fault {
    pub(crate) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        SettingError::new(message, help).into()
    }

    pub(crate) fn unknown_key(key: &str, known: &[&str]) -> Self {
        Self::new(format!("unknown key {}", quoted(key)), suggest(key, known))
    }

    pub(crate) fn at(self, span: &Range<usize>) -> Self {
        Self { span: Some(span.clone()), ..self }
    }

    pub(crate) fn map(self, change: impl FnOnce(SettingError) -> SettingError) -> Self {
        Self { error: change(self.error), ..self }
    }
}

impl From<SettingError> for Fault {
    fn from(error: SettingError) -> Self {
        Self { error, span: None }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl std::error::Error for Fault {}

impl Error for Fault {
    /// Serde passes a [`SettingError`] on only as text, in which the help comes last.
    fn custom<T: Display>(text: T) -> Self {
        let text = text.to_string();
        let (message, help) = text.rsplit_once("; ").unwrap_or((&text, ""));
        Self::new(message, help)
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Str(text) => quoted(text),
            Unexpected::Signed(whole) => whole.to_string(),
            Unexpected::Float(number) if number.abs() < 1e15 => number.to_string(),
            Unexpected::Float(number) => format!("{number:e}"),
            Unexpected::Bool(switch) => switch.to_string(),
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Map => "a table".to_owned(),
            other => other.to_string(),
        };
        Self::new(format!("{found} does not fit here"), format!("write {expected}"))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn invalid_length(length: usize, _: &dyn Expected) -> Self {
        Self::new(format!("a list of {length} is too short"), "")
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::unknown_key(key, known)
    }
}

impl Node {
    /// An error with no help, which the table's reader adds from the key's description.
    fn is_not(&self, expected: &str) -> Fault {
        Fault::new(format!("expected {expected}, found {}", self.describe()), "")
    }

    fn whole<T: TryFrom<i64>>(&self) -> Result<T, Fault> {
        let whole = match self.value {
            Value::Whole(whole) => whole,
            Value::Number(number) if number.fract() == 0.0 => number as i64,
            _ => return Err(self.is_not("a whole number")),
        };
        T::try_from(whole)
            .map_err(|_| Fault::new(format!("{} is out of range", self.describe()), ""))
    }
}

impl<'de> Deserializer<'de> for &Node {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.value {
            Value::Text(text) => visitor.visit_str(text),
            Value::Whole(whole) => visitor.visit_i64(*whole),
            Value::Number(number) => visitor.visit_f64(*number),
            Value::Switch(switch) => visitor.visit_bool(*switch),
            Value::Table(entries) => {
                visitor.visit_map(Table { entries: entries.iter(), current: None })
            }
            Value::List(items) => {
                let mut list = List { items, next: 0 };
                let value = visitor.visit_seq(&mut list)?;
                if list.next < items.len() {
                    return Err(Fault::new(format!("a list of {} is too long", items.len()), ""));
                }
                Ok(value)
            }
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            Value::Switch(switch) => visitor.visit_bool(switch),
            _ => Err(self.is_not("true or false")),
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u32(self.whole()?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_i32(self.whole()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            Value::Whole(whole) => visitor.visit_f64(whole as f64),
            Value::Number(number) => visitor.visit_f64(number),
            _ => Err(self.is_not("a number")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match (&self.verbatim, &self.value) {
            (Some(text), _) => visitor.visit_str(text),
            (None, Value::Text(text)) => visitor.visit_str(text),
            _ => Err(self.is_not("text in quotes")),
        }
    }

    /// How seeds are asked for: as text, of which a whole number is its digits.
    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match (&self.verbatim, &self.value) {
            (Some(_), _) | (None, Value::Text(_)) => self.deserialize_string(visitor),
            (None, Value::Number(number)) if number.abs() > 1e15 => {
                Err(self.is_not("exact digits"))
            }
            _ => match self.whole::<i64>() {
                Ok(whole) => visitor.visit_str(&whole.to_string()),
                Err(_) => Err(self.is_not("text or a whole number")),
            },
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            Value::List(_) => self.deserialize_any(visitor),
            _ if let Some(list) = self.as_typed_list() => list.deserialize_any(visitor),
            Value::Table(_) => Err(Fault::new(
                "expected a list, found a table",
                "head each item with double brackets, as in [[song.NAME.voices]], or put [ ] round it",
            )),
            _ => Err(self.is_not("a list")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            Value::List(_) => self.deserialize_any(visitor),
            _ => Err(self.is_not("a list")),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            Value::Table(_) => self.deserialize_any(visitor),
            _ => Err(self.is_not("a table")),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.deserialize_map(visitor)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 u64 f32 char str bytes byte_buf unit unit_struct newtype_struct
        tuple_struct enum ignored_any
    }
}

struct List<'a> {
    items: &'a [Node],
    next: usize,
}

impl<'de> SeqAccess<'de> for List<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        item: T,
    ) -> Result<Option<T::Value>, Fault> {
        let at = self.next;
        let Some(node) = self.items.get(at) else { return Ok(None) };
        self.next += 1;
        item.deserialize(node).map(Some).map_err(|fault| fault.map(|error| error.in_item(at)))
    }
}

struct Table<'a, I> {
    entries: I,
    current: Option<&'a Entry>,
}

impl<'de, 'a, I: Iterator<Item = &'a Entry>> MapAccess<'de> for Table<'a, I> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        key: K,
    ) -> Result<Option<K::Value>, Fault> {
        self.current = self.entries.next();
        let read = |entry: &Entry| {
            let name = StrDeserializer::<Fault>::new(&entry.key);
            key.deserialize(name).map_err(|fault| fault.at(&entry.key_span))
        };
        self.current.map(read).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, value: V) -> Result<V::Value, Fault> {
        let entry = self.current.ok_or_else(|| Fault::custom("a value was read before its key"))?;
        value.deserialize(&entry.node).map_err(|fault| fault.map(|error| error.in_key(&entry.key)))
    }
}
