use seedkiln_core::SettingError;
use seedkiln_core::internal::Ranged;

pub(crate) const LONGEST_SIDE: u64 = 16_384;
const MOST_PIXELS: u64 = 1 << 28;

/// Refuses a picture that is too large with the further ones that `key` asks for.
pub(crate) fn check_pixels(pixels: u64, key: &str) -> Result<(), SettingError> {
    if pixels <= MOST_PIXELS {
        return Ok(());
    }
    let message = format!("the asset's pictures would hold {pixels} pixels in all");
    let help = format!("the limit is {MOST_PIXELS}, so change `{key}`, `size` or `upscale`");
    Err(SettingError::new(message, help).in_key(key))
}

/// A length in tiles of `grid` pixels, as an even number of pixels, so that it has a middle.
pub(crate) fn tiles_to_pixels(tiles: f32, grid: u32) -> u32 {
    2 * (tiles * grid as f32 / 2.0).round() as u32
}

/// A width and height in pixels. Made from one number for a square, or from two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl Size {
    pub(crate) fn pixels(self, upscale: u32) -> u64 {
        [self.width, self.height, upscale, upscale].into_iter().map(u64::from).product()
    }

    /// Refuses an enlargement that would pass the limit on a picture's side.
    pub(crate) fn check_upscale(self, upscale: u32) -> Result<(), SettingError> {
        let side = u64::from(self.width.max(self.height)) * u64::from(upscale);
        if side <= LONGEST_SIDE {
            return Ok(());
        }
        let message = format!("enlarged {upscale} times, the picture would be {side} px across");
        Err(SettingError::new(message, format!("a side is at most {LONGEST_SIDE} px"))
            .in_key("upscale"))
    }
}

impl From<u32> for Size {
    fn from(side: u32) -> Self {
        Self { width: side, height: side }
    }
}

impl From<[u32; 2]> for Size {
    fn from([width, height]: [u32; 2]) -> Self {
        Self { width, height }
    }
}

impl From<(u32, u32)> for Size {
    fn from((width, height): (u32, u32)) -> Self {
        Self { width, height }
    }
}

impl Ranged for Size {
    fn check_range(&self, min: f64, max: f64) -> Result<(), SettingError> {
        self.width.check_range(min, max).and_then(|()| self.height.check_range(min, max))
    }
}

seedkiln_core::hashed_setting!(Size);
seedkiln_core::schema!(Size, |_| {
    "title": "whole number, or [width, height]",
    "anyOf": [
        { "type": "integer" },
        { "type": "array", "items": { "type": "integer" }, "minItems": 2, "maxItems": 2 },
        { "type": "string", "pattern": "^[0-9]+ *[xX×] *[0-9]+$" },
    ],
});

#[cfg(feature = "serde")]
mod written {
    use serde::{Serialize, Serializer};

    use super::{LONGEST_SIDE, Size};

    impl Serialize for Size {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            if self.width == self.height {
                self.width.serialize(serializer)
            } else {
                [self.width, self.height].serialize(serializer)
            }
        }
    }

    fn expected() -> String {
        format!("a whole number of pixels from 1 to {LONGEST_SIDE}, or [width, height]")
    }

    seedkiln_core::read_from! {
        Size, expected(),
        number: |side| (f64::from(side as u32) == side).then(|| Size::from(side as u32)),
        text: |text| {
            let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
            match (width.trim().parse(), height.trim().parse()) {
                (Ok(width), Ok(height)) => Ok(Size { width, height }),
                _ => Err(seedkiln_core::internal::misfit(text, &expected())),
            }
        },
        list: |sides: [u32; 2]| Ok(sides.into()),
    }
}
