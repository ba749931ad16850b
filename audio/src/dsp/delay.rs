/// The latest samples of a signal.
#[derive(Clone)]
pub(crate) struct Delay {
    samples: Box<[f32]>,
    newest: usize,
}

impl Delay {
    pub(crate) fn new(longest: usize) -> Self {
        Self { samples: vec![0.0; Self::room(longest)].into(), newest: 0 }
    }

    /// The samples that it takes to reach `longest` frames back.
    pub(crate) fn room(longest: usize) -> usize {
        (longest + 4).next_power_of_two()
    }

    #[inline]
    pub(crate) fn push(&mut self, sample: f32) {
        self.newest = (self.newest + 1) & (self.samples.len() - 1);
        self.samples[self.newest] = sample;
    }

    /// The sample pushed `frames` before the newest.
    #[inline]
    pub(crate) fn back(&self, frames: usize) -> f32 {
        self.samples[self.newest.wrapping_sub(frames) & (self.samples.len() - 1)]
    }

    /// The same between samples, on a Catmull-Rom curve, for 1 frame back or more.
    #[inline]
    pub(crate) fn between(&self, frames: f32) -> f32 {
        let whole = frames as i32;
        let x = frames - whole as f32;
        let at = |step: i32| self.back((whole + step) as usize);
        let (a, b, c, d) = (at(-1), at(0), at(1), at(2));
        let cubic = 3.0 * (b - c) + d - a;
        b + 0.5 * x * (c - a + x * (2.0 * a - 5.0 * b + 4.0 * c - d + x * cubic))
    }
}
