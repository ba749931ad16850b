//! Shapes as a recipe writes them: one list, in which each says where and when it shows.

use seedkiln_core::SettingError;
use seedkiln_core::internal::{check_range, quoted};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::drawing::{DEFAULT_ANIMATION, FURTHEST, MOST_FRAMES, Tally};
use super::{VectorAnimation, VectorShape, VectorShapes};
use crate::Color;

const POINTS: &str = "points such as \"0,0 8,0 4,6\" or [[0, 0], [8, 0], [4, 6]]";

/// A polygon, and the frames in which it shows.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(inline))]
#[cfg_attr(feature = "schemars", schemars(extend("x-order" = [
    "part", "color", "points", "frames", "animation", "frame", "even_odd",
])))]
struct WrittenShape {
    /// The name that `colors` recolours it by.
    #[serde(default)]
    part: String,
    /// Its colour.
    color: Color,
    /// Its corners, as `"0,0 8,0 4,6"`, with y running down. A `|` starts a hole.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Rings>,
    /// In place of `points`, its corners in each frame. A short list repeats, and `""` hides it.
    #[serde(skip_serializing_if = "Option::is_none")]
    frames: Option<Vec<Rings>>,
    /// The animation that it belongs to. If not given, all of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    animation: Option<String>,
    /// The only frame that its `points` show in, counting from 0. If not given, all of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    frame: Option<u32>,
    /// Leave clear whatever it covers twice. If not given, true for a shape with holes.
    #[serde(skip_serializing_if = "Option::is_none")]
    even_odd: Option<bool>,
}

/// A shape whose keys agree. It is a type of its own so that an error names the item at fault.
#[derive(Deserialize)]
#[serde(try_from = "WrittenShape")]
struct Checked(WrittenShape);

impl TryFrom<WrittenShape> for Checked {
    type Error = SettingError;

    fn try_from(shape: WrittenShape) -> Result<Self, SettingError> {
        let (message, help) = match (&shape.points, &shape.frames, shape.frame) {
            (None, None, _) => ("this shape has no corners", "give it `points` or `frames`"),
            (Some(_), Some(_), _) => ("this shape has both `points` and `frames`", "remove one"),
            (_, Some(_), Some(_)) => ("this shape has both `frame` and `frames`", "remove one"),
            (_, Some(frames), _) if frames.is_empty() => ("`frames` is empty", "add a frame"),
            _ if shape.length() > MOST_FRAMES => {
                return Err(super::drawing::too_many("frames", MOST_FRAMES));
            }
            _ => return Ok(Self(shape)),
        };
        Err(SettingError::new(message, help))
    }
}

impl WrittenShape {
    /// How many frames an animation needs in order to show all of this shape.
    fn length(&self) -> usize {
        let only_frame = self.frame.unwrap_or(0) as usize;
        self.frames.as_ref().map_or(only_frame.saturating_add(1), Vec::len)
    }

    fn in_frame(&self, number: usize) -> Option<VectorShape> {
        let Rings(rings) = match &self.frames {
            Some(frames) => &frames[number % frames.len()],
            None if self.frame.is_some_and(|only| only as usize != number) => return None,
            None => self.points.as_ref()?,
        };
        (!rings.is_empty()).then(|| VectorShape {
            part: self.part.as_str().into(),
            color: self.color,
            rings: rings.clone(),
            is_even_odd: self.even_odd.unwrap_or(rings.len() > 1),
        })
    }
}

fn gather(written: &[Checked]) -> Result<VectorShapes, SettingError> {
    let written = || written.iter().map(|checked| &checked.0);
    let mut names: Vec<&str> = Vec::new();
    for name in written().filter_map(|shape| shape.animation.as_deref()) {
        if names.len() <= MOST_FRAMES && !names.contains(&name) {
            names.push(name);
        }
    }
    if names.is_empty() && written().len() > 0 {
        names.push(DEFAULT_ANIMATION);
    }
    let (mut animations, mut tally) = (Vec::new(), Tally::default());
    for name in names {
        let belongs = |shape: &&WrittenShape| shape.animation.as_ref().is_none_or(|n| n == name);
        let members: Vec<&WrittenShape> = written().filter(belongs).collect();
        let mut frames = Vec::new();
        for number in 0..members.iter().map(|shape| shape.length()).max().unwrap_or(1) {
            tally.add_frame()?;
            let shapes = members.iter().filter_map(|shape| shape.in_frame(number));
            let counted = shapes.map(|shape| tally.add_shape(&shape).map(|()| shape));
            frames.push(counted.collect::<Result<_, _>>()?);
        }
        animations.push(VectorAnimation::new(name, frames));
    }
    VectorShapes::new(animations)
}

impl<'de> Deserialize<'de> for VectorShapes {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        gather(&Vec::deserialize(reader)?).map_err(D::Error::custom)
    }
}

impl Serialize for VectorShapes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A shape with no corners holds the place of an empty frame.
        let blank = [VectorShape::new("", Color::rgb(0, 0, 0), [])];
        let mut written = Vec::new();
        for VectorAnimation { name, frames } in self.animations.iter() {
            for (number, frame) in (0..).zip(frames) {
                let shapes = if frame.is_empty() { &blank[..] } else { frame };
                written.extend(shapes.iter().map(|shape| WrittenShape {
                    part: shape.part.to_string(),
                    color: shape.color,
                    points: Some(Rings(shape.rings.clone())),
                    frames: None,
                    animation: Some(name.clone()),
                    frame: Some(number),
                    even_odd: Some(shape.is_even_odd),
                }));
            }
        }
        written.serialize(serializer)
    }
}

seedkiln_core::schema!(VectorShapes, |generator| {
    "type": "array",
    "items": generator.subschema_for::<WrittenShape>(),
});

/// An outline and its holes.
struct Rings(Vec<Vec<[f32; 2]>>);

seedkiln_core::schema!(Rings, |_| {
    "title": "text, or a list of [x, y]",
    "anyOf": [
        { "type": "string" },
        {
            "type": "array",
            "items": { "type": "array", "items": { "type": "number" }, "minItems": 2, "maxItems": 2 },
        },
    ],
});

impl Rings {
    fn new(rings: Vec<Vec<f64>>) -> Result<Self, SettingError> {
        let ring = |numbers: &Vec<f64>| {
            numbers.iter().try_for_each(|number| check_range(number, -FURTHEST, FURTHEST))?;
            let message = match numbers.as_chunks::<2>() {
                (_, [last]) => format!("the last x, {last}, has no y"),
                ([_] | [_, _], _) => "a polygon needs at least 3 points".to_owned(),
                (points, _) => return Ok(points.iter().map(|p| p.map(|n| n as f32)).collect()),
            };
            Err(SettingError::new(message, format!("write {POINTS}")))
        };
        rings.iter().filter(|ring| !ring.is_empty()).map(ring).collect::<Result<_, _>>().map(Self)
    }
}

impl Serialize for Rings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = |ring: &Vec<[f32; 2]>| {
            ring.iter().map(|[x, y]| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
        };
        let polygons = self.0.iter().filter(|ring| ring.len() > 2);
        serializer.serialize_str(&polygons.map(text).collect::<Vec<_>>().join(" | "))
    }
}

seedkiln_core::read_from! {
    Rings, POINTS,
    text: |text| text.split('|').map(numbers).collect::<Result<_, _>>().and_then(Rings::new),
    list: |points: Vec<[f64; 2]>| Rings::new(vec![points.concat()]),
}

fn numbers(text: &str) -> Result<Vec<f64>, SettingError> {
    let number = |word: &str| {
        let message = || format!("{} is not a number", quoted(word));
        word.parse().map_err(|_| SettingError::new(message(), format!("write {POINTS}")))
    };
    let words = text.split(|c: char| c == ',' || c.is_whitespace());
    words.filter(|word| !word.is_empty()).map(number).collect()
}
