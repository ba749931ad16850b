//! Mixes a song's voices, each at its place and its layer's level.

use crate::dsp::pan_gains;
use crate::dsp::ramp::Ramp;
use crate::plan::Plan;
use crate::source::Layout;
use crate::synth::{Block, Control, Position, SILENCE, Synth};

/// A voice or drone, planned but not yet built.
pub(super) struct Track {
    pub(super) plan: Plan,
    pub(super) layer: String,
    pub(super) gain: f64,
    pub(super) pan: f64,
}

/// The plan of the whole song.
pub(super) fn plan(mut tracks: Vec<Track>, mut layout: Layout) -> Plan {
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
    let is_stereo = tracks.iter().any(|track| track.pan != 0.0 || track.plan.layout.channels == 2);
    layout.channels = if is_stereo { 2 } else { 1 };

    let names = layers.clone();
    let channel = move |Track { plan, layer, gain, pan }: Track| Channel {
        is_stereo: plan.layout.channels == 2,
        synth: (plan.build)(),
        gains: pan_gains(pan).map(|side| side * gain as f32),
        layer: names.iter().position(|name| *name == layer).unwrap_or(0),
        level: Ramp::at(1.0),
    };
    let build = move || Player { channels: tracks.into_iter().map(channel).collect(), is_stereo };
    Plan { hold_frames, layers, warnings, ..Plan::new(layout, build).ringing(ring_frames, tail) }
}

#[derive(Clone)]
struct Channel {
    synth: Box<dyn Synth>,
    is_stereo: bool,
    gains: [f32; 2],
    layer: usize,
    level: Ramp,
}

#[derive(Clone)]
struct Player {
    channels: Vec<Channel>,
    is_stereo: bool,
}

impl Synth for Player {
    fn render(&mut self, mix: &mut Block) {
        for channel in &mut self.channels {
            let mut block = SILENCE;
            channel.synth.render(&mut block);
            if channel.level.frames_left() > 0 || channel.level.target() != 1.0 {
                channel.level.scale(&mut block.each_mut().map(|side| &mut side[..]), |gain| gain);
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
