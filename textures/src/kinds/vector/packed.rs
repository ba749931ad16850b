//! The packed form: points on a grid, stored as 4-bit steps with separators.
//!
//! The idea is from jacklehamster's js13k game `khan-js13k`. The layout is our own, and is given
//! byte for byte in `docs/vector.md`. Files of version 1 must always open.

use std::collections::BTreeMap;

use seedkiln_core::SettingError;
use seedkiln_core::internal::counted;

use super::drawing::{FURTHEST, LONGEST_NAME, MOST_POINTS, Tally, too_many};
use super::{VectorAnimation, VectorDrawing, VectorShape};
use crate::Color;

const MAGIC: &[u8; 4] = b"SKVP";
const VERSION: u8 = 1;
const END_OF_RING: u8 = 0x00;
/// A high nibble of -8 starts a step of two bytes.
const WIDE_STEP: u8 = 0x80;
/// Starts a step of any length.
const FAR_STEP: u8 = 0x08;
/// The grid's spacing is 2 to a power no further from 0 than this.
const WIDEST_POWER: i8 = 32;

type Point = [i64; 2];

impl VectorDrawing {
    /// The packed form. Points move to a grid whose spacing is the largest power of two that is
    /// at most `precision`, in the drawing's units; so whole numbers survive a precision of 1.
    pub fn to_packed(&self, precision: f64) -> Vec<u8> {
        let power = (-WIDEST_POWER..=WIDEST_POWER).rfind(|&power| spacing(power) <= precision);
        let power = power.unwrap_or(-WIDEST_POWER);
        let (mut styles, mut style_table) = (BTreeMap::new(), Vec::new());
        let (mut earlier, mut pen, mut body) = (BTreeMap::new(), [0; 2], Vec::new());
        put_count(&mut body, self.animations().len());
        for VectorAnimation { name, frames } in self.animations() {
            put_text(&mut body, name);
            put_count(&mut body, frames.len());
            for frame in frames {
                put_count(&mut body, frame.len());
                for shape in frame {
                    let (color, next) = (shape.color.to_rgba(), styles.len());
                    let key = (shape.part(), color, shape.is_even_odd);
                    let style = *styles.entry(key).or_insert_with(|| {
                        put_text(&mut style_table, shape.part());
                        style_table.extend(color.into_iter().chain([shape.is_even_odd.into()]));
                        next
                    });
                    let key = (style, on_grid(shape, spacing(power)));
                    if let Some(number) = earlier.get(&key) {
                        put_count(&mut body, 2 * number + 1);
                        continue;
                    }
                    put_count(&mut body, 2 * style);
                    put_rings(&mut body, &key.1, &mut pen);
                    earlier.insert(key, earlier.len());
                }
            }
        }
        let mut bytes = [&MAGIC[..], &[VERSION, power as u8]].concat();
        bytes.extend(self.view.iter().chain(&self.pivot).flat_map(|&n| (n as f32).to_le_bytes()));
        put_count(&mut bytes, styles.len());
        [bytes, style_table, body].concat()
    }

    /// Reads the packed form. Data that is cut short, or has anything after its end, is an error.
    pub fn from_packed(bytes: &[u8]) -> Result<Self, SettingError> {
        if !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
            return Err(SettingError::new("this is not a packed drawing", "one starts with SKVP"));
        }
        let mut reader = Reader { rest: bytes, length: bytes.len(), pen: [0; 2] };
        let [.., version] = reader.take::<5>()?;
        if version != VERSION {
            let message = format!("the packed drawing is of version {version}");
            return Err(SettingError::new(
                message,
                format!("this release reads version {VERSION}"),
            ));
        }
        let power = reader.take::<1>()?[0] as i8;
        if !(-WIDEST_POWER..=WIDEST_POWER).contains(&power) {
            return Err(reader.damaged("the grid is out of range"));
        }
        let mut numbers = [0.0; 6];
        for number in &mut numbers {
            *number = f32::from_le_bytes(reader.take()?).into();
        }
        let styles = reader.list(Reader::style)?;
        let (mut earlier, mut tally) = (Vec::new(), Tally::default());
        let mut frame = |reader: &mut Reader<'_>| {
            tally.add_frame()?;
            reader.list(|reader| {
                let shape = reader.shape(&styles, &mut earlier, spacing(power))?;
                tally.add_shape(&shape).map(|()| shape)
            })
        };
        let animations = reader.list(|reader| {
            Ok(VectorAnimation { name: reader.text()?, frames: reader.list(&mut frame)? })
        })?;
        if !reader.rest.is_empty() {
            return Err(reader.damaged("there is more after its end"));
        }
        let [left, top, width, height, x, y] = numbers;
        Self::new([left, top, width, height], [x, y], animations)
    }
}

fn spacing(power: i8) -> f64 {
    libm::scalbn(1.0, power.into())
}

fn on_grid(shape: &VectorShape, spacing: f64) -> Vec<Vec<Point>> {
    let most = (FURTHEST / spacing).floor();
    let snap = |value: f32| (f64::from(value) / spacing).round().clamp(-most, most) as i64;
    let ring = |ring: &Vec<[f32; 2]>| {
        let mut points: Vec<Point> = ring.iter().map(|point| point.map(snap)).collect();
        points.dedup();
        points
    };
    shape.rings.iter().map(ring).collect()
}

fn put_rings(bytes: &mut Vec<u8>, rings: &[Vec<Point>], pen: &mut Point) {
    put_count(bytes, rings.len());
    for ring in rings {
        for point in ring {
            match [point[0] - pen[0], point[1] - pen[1]] {
                [x @ -7..=7, y @ -7..=7] if [x, y] != [0, 0] => bytes.push((x << 4 | y & 15) as u8),
                [x @ -32..=31, y @ -32..=31] => {
                    let bits = (x & 63) << 6 | y & 63;
                    bytes.extend([WIDE_STEP | (bits >> 8) as u8, bits as u8]);
                }
                step => {
                    bytes.push(FAR_STEP);
                    step.iter().for_each(|n| put_number(bytes, (n << 1 ^ n >> 63) as u64));
                }
            }
            *pen = *point;
        }
        bytes.push(END_OF_RING);
    }
}

fn put_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number > 127 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn put_count(bytes: &mut Vec<u8>, count: usize) {
    put_number(bytes, count as u64);
}

fn put_text(bytes: &mut Vec<u8>, text: &str) {
    put_count(bytes, text.len());
    bytes.extend(text.as_bytes());
}

struct Reader<'a> {
    rest: &'a [u8],
    length: usize,
    pen: Point,
}

impl Reader<'_> {
    fn damaged(&self, why: &str) -> SettingError {
        let at = self.length - self.rest.len();
        SettingError::new(format!("the packed drawing is damaged at byte {at}: {why}"), "")
    }

    fn cut_short(&self) -> SettingError {
        SettingError::new(
            format!("the packed drawing is cut short after {}", counted(self.length, "byte")),
            "",
        )
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], SettingError> {
        let (taken, rest) = self.rest.split_first_chunk().ok_or_else(|| self.cut_short())?;
        self.rest = rest;
        Ok(*taken)
    }

    fn number(&mut self) -> Result<u64, SettingError> {
        let mut number = 0;
        for shift in (0..63).step_by(7) {
            let [byte] = self.take()?;
            number |= u64::from(byte & 127) << shift;
            if byte < 128 {
                return Ok(number);
            }
        }
        Err(self.damaged("a number is too long"))
    }

    /// No memory is claimed for items that the count promises but the data does not hold.
    fn list<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T, SettingError>,
    ) -> Result<Vec<T>, SettingError> {
        match self.number()? {
            count if count > MOST_POINTS as u64 => Err(self.damaged("a count is too high")),
            count => (0..count).map(|_| item(self)).collect(),
        }
    }

    fn text(&mut self) -> Result<String, SettingError> {
        let bytes = self.list(|reader| Ok(reader.take::<1>()?[0]))?;
        let text = String::from_utf8(bytes).ok().filter(|text| text.len() <= LONGEST_NAME);
        text.ok_or_else(|| self.damaged("a name is too long, or is not UTF-8"))
    }

    /// A shape with no rings yet.
    fn style(&mut self) -> Result<VectorShape, SettingError> {
        let part = self.text()?.into();
        let [red, green, blue, alpha, rule @ 0..=1] = self.take()? else {
            return Err(self.damaged("a fill rule is unknown"));
        };
        let color = Color::rgb(red, green, blue).with_alpha(alpha);
        Ok(VectorShape { part, color, rings: Vec::new(), is_even_odd: rule == 1 })
    }

    fn shape(
        &mut self,
        styles: &[VectorShape],
        earlier: &mut Vec<VectorShape>,
        spacing: f64,
    ) -> Result<VectorShape, SettingError> {
        let code = self.number()?;
        let (is_repeat, index) = (code % 2 == 1, usize::try_from(code / 2).unwrap_or(usize::MAX));
        let found = if is_repeat { earlier.get(index) } else { styles.get(index) };
        let mut shape = found.ok_or_else(|| self.damaged("a style or shape is unknown"))?.clone();
        if !is_repeat {
            shape.rings = self.list(|reader| reader.ring(spacing))?;
            earlier.push(shape.clone());
        }
        Ok(shape)
    }

    fn ring(&mut self, spacing: f64) -> Result<Vec<[f32; 2]>, SettingError> {
        let signed = |bits: i64, width: u32| bits << (64 - width) >> (64 - width);
        let unfold = |number: u64| (number >> 1) as i64 ^ -((number & 1) as i64);
        let mut points = Vec::new();
        while points.len() <= MOST_POINTS {
            let step = match self.take::<1>()?[0] {
                END_OF_RING => return Ok(points),
                FAR_STEP => [unfold(self.number()?), unfold(self.number()?)],
                byte if byte & 0xf0 == WIDE_STEP => {
                    let bits = i64::from(byte) << 8 | i64::from(self.take::<1>()?[0]);
                    [signed(bits >> 6, 6), signed(bits, 6)]
                }
                byte if byte & 15 == 8 => return Err(self.damaged("a step is unknown")),
                byte => [signed((byte >> 4).into(), 4), signed(byte.into(), 4)],
            };
            self.pen = [0, 1].map(|axis: usize| self.pen[axis].saturating_add(step[axis]));
            points.push(self.pen.map(|steps| (steps as f64 * spacing) as f32));
        }
        Err(too_many("points", MOST_POINTS))
    }
}
