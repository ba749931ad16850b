//! Declares a setting once for the Rust API, recipes, the schema, the checks and the cache key.
//!
//! The `serde` and `schemars` features named here are those of the calling crate.

/// Declares a settings type with its defaults, builder methods, range checks and hash.
///
/// A field reads `name: Type = default`, then any of these in this order, then `;`.
///
/// | Clause | Says |
/// |---|---|
/// | `as "key"`, after the name | its name in a recipe, where Rust forbids that |
/// | `, in 8..=256 "px"` | its range, and its unit if it has one |
/// | `, from Type` | what its builder method takes; `from impl Into<T> as T` fills an `Option<T>` |
/// | `, file "svg"` | that a recipe may name a file here, and which reader takes it |
/// | `, is main + subject` | its flags, which `Flag` in the kit's `keys` module lists |
#[doc(hidden)]
#[macro_export]
macro_rules! settings {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident {$(
            $(#[doc = $doc:literal])+
            $field:ident $(as $key:literal)?: $type:ty = $default:expr
            $(, in $min:literal..=$max:literal $($unit:literal)?)?
            $(, from $argument:ty $(as $via:ty)?)?
            $(, file $format:literal)? $(, is $flag:ident $(+ $flags:ident)*)?;
        )*}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq)]
        #[must_use]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(inline))]
        #[cfg_attr(
            feature = "schemars",
            schemars(extend("x-order" = (<$name as $crate::internal::Setting>::KEYS)))
        )]
        pub struct $name {$(
            $(#[doc = $doc])+
            $(#[cfg_attr(feature = "serde", serde(rename = $key))])?
            $(#[cfg_attr(feature = "schemars", schemars(extend(
                "minimum" = $min, "maximum" = $max $(, "x-unit" = $unit)?
            )))])?
            $(#[cfg_attr(feature = "schemars", schemars(extend("x-file" = $format)))])?
            $(#[cfg_attr(feature = "schemars", schemars(extend(
                "x-flags" = ([stringify!($flag) $(, stringify!($flags))*])
            )))])?
            pub(crate) $field: $type,
        )*}

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default),* }
            }
        }

        impl $name {$(
            $(#[doc = $doc])+
            #[doc = ""]
            $(#[doc = concat!("From ", stringify!($min), " to ", stringify!($max), $(" ", $unit,)? ".")])?
            #[doc = concat!("Default: `", stringify!($default), "`.")]
            $(#[doc = concat!("In a recipe: `", $key, "`.")])?
            pub fn $field(mut self, $field: $crate::first_type!($($argument,)? $type)) -> Self {
                $($(let $field: $via = $field.into();)?)?
                self.$field = $field.into();
                self
            }
        )*}

        impl $crate::internal::Setting for $name {
            const KEYS: &'static [&'static str] = &[$([$($key,)? stringify!($field)][0]),*];

            fn hash_setting<H: std::hash::Hasher>(&self, hasher: &mut H) {
                $($crate::internal::Setting::hash_setting(&self.$field, hasher);)*
            }

            fn copy_key(&mut self, other: &Self, key: &str) {
                $(if key == [$($key,)? stringify!($field)][0] {
                    self.$field.clone_from(&other.$field);
                })*
            }

            fn check_setting(&self) -> Result<(), $crate::SettingError> {
                $(
                    $crate::internal::Setting::check_setting(&self.$field)
                        $(.and_then(|()| $crate::internal::check_range(&self.$field, $min, $max)))?
                        .map_err(|error| error.in_key([$($key,)? stringify!($field)][0]))?;
                )*
                Ok(())
            }
        }

        impl std::hash::Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
                $crate::internal::Setting::hash_setting(self, hasher);
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! first_type {
    ($first:ty $(, $other:ty)?) => {
        $first
    };
}

/// Declares an enum whose variants are written as words. The literal after the name completes the
/// error "... is not ". A variant's comment is the meaning that users are shown. Other words
/// that are read as a variant follow its own, as in `Hurt = "hurt" | "damage"`.
#[doc(hidden)]
#[macro_export]
macro_rules! words {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident: $what:literal {
            $($(#[doc = $meaning:literal])+ $variant:ident = $word:literal $(| $other:literal)*,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[doc = $meaning])+ $variant,)+
        }

        impl $name {
            /// Every choice. Later releases may add more.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
            pub(crate) const WORDS: &'static [&'static str] = &[$($word),+];
            /// Each other word, and the word that it stands for.
            pub(crate) const SYNONYMS: &'static [[&'static str; 2]] = &[$($([$other, $word],)*)+];
            #[cfg(feature = "schemars")]
            pub(crate) const MEANINGS: &'static [&'static str] = &[$(concat!($($meaning),+)),+];
        }

        impl std::str::FromStr for $name {
            type Err = $crate::SettingError;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                let is_said = |pair: &&[&str; 2]| $crate::internal::find_word(word, &pair[..1], "").is_ok();
                let word = Self::SYNONYMS.iter().find(is_said).map_or(word, |pair| pair[1]);
                $crate::internal::find_word(word, Self::WORDS, $what).map(|at| Self::ALL[at])
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(Self::WORDS[*self as usize])
            }
        }

        $crate::hashed_setting!($name);
        $crate::written_as_text!(
            $name, "enum": $name::WORDS, "x-meanings": $name::MEANINGS, "x-synonyms": $name::SYNONYMS
        );
    };
}

/// Lets a type that has `Hash`, and is valid by construction, be a setting.
#[doc(hidden)]
#[macro_export]
macro_rules! hashed_setting {
    ($name:ty) => {
        impl $crate::internal::Setting for $name {
            fn hash_setting<H: std::hash::Hasher>(&self, hasher: &mut H) {
                std::hash::Hash::hash(self, hasher);
            }
        }
    };
}

/// Reads and writes a type through its `FromStr` and `Display`. What follows joins its schema.
#[doc(hidden)]
#[macro_export]
macro_rules! written_as_text {
    ($name:ident, $($schema:tt)*) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(reader)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }

        $crate::schema!($name, |_| { "type": "string", $($schema)* });
    };
}

/// Reads a type that may be written in several forms. `$expected` completes the advice "write ".
///
/// `number` gives `None` for one that does not fit. The others give a `Result` with a `SettingError`.
#[doc(hidden)]
#[macro_export]
macro_rules! read_from {
    (
        $name:ident, $expected:expr,
        $(number: |$number:ident| $from_number:expr,)?
        $(text: |$text:ident| $from_text:expr,)?
        $(list: |$list:ident: $list_type:ty| $from_list:expr,)?
        $(table: |$table:ident: $table_type:ty| $from_table:expr,)?
    ) => {
        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                use serde::de;

                struct Forms;

                impl<'de> de::Visitor<'de> for Forms {
                    type Value = $name;

                    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(f, "{}", $expected)
                    }

                    $(fn visit_f64<E: de::Error>(self, $number: f64) -> Result<$name, E> {
                        let misfit = || E::invalid_value(de::Unexpected::Float($number), &self);
                        $from_number.ok_or_else(misfit)
                    }

                    fn visit_i64<E: de::Error>(self, whole: i64) -> Result<$name, E> {
                        self.visit_f64(whole as f64)
                    }

                    fn visit_u64<E: de::Error>(self, whole: u64) -> Result<$name, E> {
                        self.visit_f64(whole as f64)
                    })?

                    $(fn visit_str<E: de::Error>(self, $text: &str) -> Result<$name, E> {
                        Result::<_, $crate::SettingError>::map_err($from_text, E::custom)
                    })?

                    $(fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<$name, A::Error> {
                        let items = de::value::SeqAccessDeserializer::new(items);
                        let $list: $list_type = de::Deserialize::deserialize(items)?;
                        Result::<_, $crate::SettingError>::map_err($from_list, de::Error::custom)
                    })?

                    $(fn visit_map<A: de::MapAccess<'de>>(self, keys: A) -> Result<$name, A::Error> {
                        let keys = de::value::MapAccessDeserializer::new(keys);
                        let $table: $table_type = de::Deserialize::deserialize(keys)?;
                        Result::<_, $crate::SettingError>::map_err($from_table, de::Error::custom)
                    })?
                }

                reader.deserialize_any(Forms)
            }
        }
    };
}

/// Gives a type a JSON Schema. A `title` is how `seedkiln list` describes the type.
#[doc(hidden)]
#[macro_export]
macro_rules! schema {
    ($name:ident, |$generator:pat_param| { $($schema:tt)* }) => {
        #[cfg(feature = "schemars")]
        impl schemars::JsonSchema for $name {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema($generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ $($schema)* })
            }
        }
    };
}
