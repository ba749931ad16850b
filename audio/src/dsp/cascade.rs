//! Fixed two-pole filters in series, run on many frames at once.
//!
//! A filter mostly waits on its last sample. But it is linear, so a run's outputs and the state
//! after it are a weighted sum of the run's inputs and the state before it, which vectorises.

use std::sync::Arc;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use fundsp::svf::SvfCoefs;

use seedkiln_core::Random;

use super::{RUN, noise, peak};
use crate::synth::BLOCK;

/// One filter, as fundsp designs it.
pub(crate) type Section = SvfCoefs<f64>;

/// With a gain of 1 at its centre, where fundsp's has a gain of `q`.
pub(crate) fn band(rate: f64, hz: f64, q: f64) -> Section {
    Section { m1: 1.0 / q, ..Section::bandpass(rate, hz, q) }
}

/// Smaller weights and states count as zero, so that no product of the two turns subnormal.
const NEGLIGIBLE: f32 = 1e-15;

#[derive(Clone)]
pub(crate) struct Cascade {
    /// To each input of a run, and then to each number of the state.
    responses: Arc<[Response]>,
    state: [f32; RUN],
}

#[repr(align(64))]
struct Response {
    outputs: [f32; RUN],
    state: [f32; RUN],
}

fn flushed(value: f32) -> f32 {
    if value.abs() < NEGLIGIBLE { 0.0 } else { value }
}

/// One frame through Andrew Simper's state-variable filter.
fn step(section: &Section, [band, low]: &mut [f64; 2], input: f64) -> f64 {
    let new_band = section.a1 * *band + section.a2 * (input - *low);
    let new_low = *low + section.a2 * *band + section.a3 * (input - *low);
    (*band, *low) = (2.0 * new_band - *band, 2.0 * new_low - *low);
    section.m0 * input + section.m1 * new_band + section.m2 * new_low
}

impl Cascade {
    /// Of at most eight sections.
    pub(crate) fn new(sections: &[Section]) -> Self {
        let response = |cause: usize| {
            let mut causes = [0.0; 2 * RUN];
            causes[cause] = 1.0;
            let (samples, state) = causes.split_at_mut(RUN);
            for (section, state) in sections.iter().zip(state.as_chunks_mut().0) {
                samples.iter_mut().for_each(|sample| *sample = step(section, state, *sample));
            }
            let narrowed = |values: &[f64]| std::array::from_fn(|at| flushed(values[at] as f32));
            Response { outputs: narrowed(samples), state: narrowed(state) }
        };
        Self { responses: (0..RUN + 2 * sections.len()).map(response).collect(), state: [0.0; RUN] }
    }

    #[inline(always)]
    pub(crate) fn process<S: Simd>(&mut self, simd: S, block: &mut [f32; BLOCK]) {
        // Most voices rest for much of a piece.
        if block[0] == 0.0 && peak(block).max(peak(&self.state)) == 0.0 {
            return;
        }
        let (to_inputs, to_state) = self.responses.split_at(RUN);
        for run in block.as_chunks_mut::<RUN>().0 {
            let (mut outputs, mut state) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 0.0));
            for (responses, causes) in [(to_inputs, &*run), (to_state, &self.state)] {
                for (response, &cause) in responses.iter().zip(causes) {
                    outputs += f32x16::from_slice(simd, &response.outputs) * cause;
                    state += f32x16::from_slice(simd, &response.state) * cause;
                }
            }
            outputs.store_slice(run);
            state.store_slice(&mut self.state);
        }
        for value in &mut self.state {
            *value = flushed(*value);
        }
    }

    /// The next block of white noise, filtered.
    #[inline(always)]
    pub(crate) fn noise<S: Simd>(&mut self, simd: S, random: &mut Random) -> [f32; BLOCK] {
        let mut block = [0.0; BLOCK];
        for sample in &mut block {
            *sample = noise(random);
        }
        self.process(simd, &mut block);
        block
    }

    pub(crate) fn reset(&mut self) {
        self.state = [0.0; RUN];
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use fundsp::prelude64::{bell_hz, highpass_hz};
    use seedkiln_core::Seed;

    use super::*;

    #[test]
    fn it_is_fundsps_filters_in_series_and_falls_silent() {
        for rate in [8000.0, 44_100.0, 192_000.0] {
            let mut plain = bell_hz(104.0, 5.0, 2.5) >> highpass_hz(900.0, 0.5);
            plain.set_sample_rate(rate);
            let mut quick = Cascade::new(&[
                Section::bell(rate, 104.0, 5.0, 2.5),
                Section::highpass(rate, 900.0, 0.5),
            ]);
            let mut random = Seed::from(1).random();
            for _ in 0..200 {
                let input: [f32; BLOCK] = std::array::from_fn(|_| noise(&mut random));
                let (mut output, mut narrow) = (input, input);
                dispatch!(Level::baseline(), simd => quick.clone().process(simd, &mut narrow));
                dispatch!(Level::new(), simd => quick.process(simd, &mut output));
                assert_eq!(output, narrow, "every width of vector gives the same bits");
                for (input, output) in input.into_iter().zip(output) {
                    assert!((plain.filter_mono(input) - output).abs() < 1e-5);
                }
            }
            for _ in 0..3 * rate as usize / BLOCK {
                dispatch!(Level::new(), simd => quick.process(simd, &mut [0.0; BLOCK]));
            }
            assert_eq!(quick.state, [0.0; RUN]);
        }
    }
}
