//! Mixes a song's voices, each at its place and its layer's level.

use crate::dsp::pan_gains;
use crate::dsp::ramp::Ramp;
use crate::load::Load;
use crate::plan::Plan;
use crate::source::Layout;
use crate::synth::{BLOCK, Block, Control, Position, SILENCE, Synth};

/// A voice that enters is faded in over this many frames before its bar, to be there for the downbeat.
const ENTRY_FRAMES: u32 = 320;

/// A voice or drone, planned but not yet built.
pub(super) struct Track {
    pub(super) plan: Plan,
    pub(super) layer: String,
    pub(super) gain: f64,
    pub(super) pan: f64,
    pub(super) threshold: f64,
}

/// The plan of the whole song, in which only the `solo` layer is built if one is named.
pub(super) fn plan(mut tracks: Vec<Track>, mut layout: Layout, solo: Option<&str>) -> Plan {
    let mut layers: Vec<String> = Vec::new();
    let mut warnings = Vec::new();
    for track in &mut tracks {
        if !layers.contains(&track.layer) {
            layers.push(track.layer.clone());
        }
        warnings.append(&mut track.plan.warnings);
    }
    let most = |measure: fn(&Plan) -> u64| {
        tracks.iter().map(|track| measure(&track.plan)).max().unwrap_or(0)
    };
    let (ring_frames, tail) = (most(|plan| plan.ring_frames), most(|plan| plan.layout.tail));
    let hold_frames = most(|plan| plan.ring_frames + plan.hold_frames) - ring_frames;
    let load = tracks.iter().map(|track| track.plan.load).fold(Load::default(), Load::and);
    let is_stereo = tracks.iter().any(|track| track.pan != 0.0 || track.plan.layout.channels == 2);
    layout.channels = if is_stereo { 2 } else { 1 };
    tracks.retain(|track| solo.is_none_or(|layer| track.layer == layer));

    let (names, beats_per_bar) =
        (layers.clone(), layout.pulse.map_or(4.0, |pulse| pulse.beats_per_bar));
    let channel = move |Track { plan, layer, gain, pan, threshold }: Track| Channel {
        is_stereo: plan.layout.channels == 2,
        synth: (plan.build)(),
        gains: pan_gains(pan).map(|side| side * gain as f32),
        layer: names.iter().position(|name| *name == layer).unwrap_or(0),
        level: Ramp::at(1.0),
        threshold: threshold as f32,
        presence: Ramp::at(1.0),
    };
    let build = move || Player {
        channels: tracks.into_iter().map(channel).collect(),
        is_stereo,
        beats_per_bar,
        next_intensity: None,
    };
    Plan {
        hold_frames,
        load,
        layers,
        warnings,
        ..Plan::new(layout, build).ringing(ring_frames, tail)
    }
}

#[derive(Clone)]
struct Channel {
    synth: Box<dyn Synth>,
    is_stereo: bool,
    gains: [f32; 2],
    layer: usize,
    level: Ramp,
    threshold: f32,
    /// 1 while the intensity reaches the threshold.
    presence: Ramp,
}

#[derive(Clone)]
struct Player {
    channels: Vec<Channel>,
    is_stereo: bool,
    beats_per_bar: f64,
    /// Takes effect at the next bar line.
    next_intensity: Option<f32>,
}

impl Player {
    /// Voices that enter do so over `rise` frames, and those that leave over `fall`.
    fn set_intensity(&mut self, intensity: f32, rise: u32, fall: u32) {
        for Channel { threshold, presence, .. } in &mut self.channels {
            if intensity >= *threshold {
                presence.glide(1.0, rise)
            } else {
                presence.glide(0.0, fall)
            }
        }
    }
}

impl Synth for Player {
    fn render(&mut self, mix: &mut Block) {
        if let Some(intensity) = self.next_intensity
            && let Some(position) = self.position()
            && position.frames_to_next(self.beats_per_bar) < f64::from(ENTRY_FRAMES)
        {
            self.next_intensity = None;
            self.set_intensity(
                intensity,
                ENTRY_FRAMES - BLOCK as u32,
                position.frames_per_beat as u32,
            );
        }
        for channel in &mut self.channels {
            let mut block = SILENCE;
            channel.synth.render(&mut block);
            for ramp in [&mut channel.level, &mut channel.presence] {
                if ramp.frames_left() > 0 || ramp.target() != 1.0 {
                    let [left, right] = &mut block;
                    ramp.scale(&mut [left, right], |gain| gain);
                }
            }
            for side in 0..1 + usize::from(self.is_stereo) {
                let (samples, gain) =
                    (&block[if channel.is_stereo { side } else { 0 }], channel.gains[side]);
                mix[side].iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample * gain);
            }
        }
    }

    fn skip(&mut self, frames: u64) {
        self.channels.iter_mut().for_each(|channel| channel.synth.skip(frames));
    }

    fn peak_bound(&self) -> Option<f64> {
        let peak = |channel: &Channel| {
            Some(channel.synth.peak_bound()? * f64::from(channel.gains[0].max(channel.gains[1])))
        };
        self.channels.iter().map(peak).sum()
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::Voices { intensity, waits_for_bar: true } => {
                self.next_intensity = Some(intensity)
            }
            Control::Voices { intensity, .. } => self.set_intensity(intensity, 0, 0),
            _ => {}
        }
        for channel in &mut self.channels {
            match control {
                Control::Layer { index, gain, frames } if index == channel.layer => {
                    channel.level.glide(gain, frames)
                }
                _ => channel.synth.control(control),
            }
        }
    }

    fn position(&self) -> Option<Position> {
        self.channels.first()?.synth.position()
    }
}
