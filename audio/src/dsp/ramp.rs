/// A value that moves to each new target in a straight line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ramp {
    target: f32,
    step: f64,
    frames_left: u32,
}

impl Ramp {
    pub(crate) fn at(value: f32) -> Self {
        Self { target: value, step: 0.0, frames_left: 0 }
    }

    pub(crate) fn glide(&mut self, target: f32, frames: u32) {
        let step = f64::from(target - self.value()) / f64::from(frames.max(1));
        *self = Self { target, step, frames_left: frames };
    }

    #[inline]
    pub(crate) fn value(&self) -> f32 {
        self.target - (self.step * f64::from(self.frames_left)) as f32
    }

    pub(crate) fn target(&self) -> f32 {
        self.target
    }

    pub(crate) fn frames_left(&self) -> u32 {
        self.frames_left
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.target == 0.0 && self.frames_left == 0
    }

    pub(crate) fn advance(&mut self, frames: usize) {
        self.frames_left = self.frames_left.saturating_sub(frames as u32);
    }

    /// Multiplies the next frames of some channels by the value, passed through `curve`.
    #[inline]
    pub(crate) fn scale(&mut self, channels: &mut [&mut [f32]], curve: impl Fn(f32) -> f32) {
        for samples in channels.iter_mut() {
            let mut ramp = *self;
            let (moving, steady) =
                samples.split_at_mut(samples.len().min(self.frames_left as usize));
            for sample in moving {
                ramp.frames_left -= 1;
                *sample *= curve(ramp.value());
            }
            let gain = curve(self.target);
            steady.iter_mut().for_each(|sample| *sample *= gain);
        }
        self.advance(channels.first().map_or(0, |samples| samples.len()));
    }
}
