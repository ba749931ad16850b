//! Turns seedkiln's results into Bevy's assets. Copy this file into your game.

use std::ops::Range;
use std::sync::Mutex;
use std::time::Duration;

use bevy::asset::RenderAssetUsages;
use bevy::audio::{ChannelCount, SampleRate, Source};
use bevy::image::ImageSampler;
use bevy::prelude::*;
use seedkiln::{Area, Renderer, Sheet, Texture};
use wgpu_types::{Extent3d, TextureDimension, TextureFormat};

/// A colour picture that stays crisp when enlarged. A normal map needs `Rgba8Unorm` instead.
pub fn image(texture: &Texture) -> Image {
    let size = Extent3d { width: texture.width(), height: texture.height(), ..default() };
    let (pixels, format) = (texture.rgba().to_vec(), TextureFormat::Rgba8UnormSrgb);
    let image = Image::new(size, TextureDimension::D2, pixels, format, RenderAssetUsages::all());
    Image { sampler: ImageSampler::nearest(), ..image }
}

/// A sheet's frames, under the same numbers. Bevy's layouts cannot put a trimmed border back.
pub fn layout(sheet: &Sheet) -> TextureAtlasLayout {
    let mut layout = TextureAtlasLayout::new_empty(UVec2::new(sheet.width(), sheet.height()));
    for frame in sheet.frames() {
        let Area { x, y, width, height } = frame.area;
        layout.add_texture(URect::new(x, y, x + width, y + height));
    }
    layout
}

/// All that a mixer plays. There is one renderer, so only the first player of this asset is heard.
#[derive(Asset, TypePath)]
pub struct MixerAudio {
    renderer: Mutex<Option<Renderer>>,
    sample_rate: SampleRate,
}

impl MixerAudio {
    pub fn new(renderer: Renderer) -> Self {
        let sample_rate = SampleRate::new(renderer.sample_rate()).expect("no mixer runs at 0 Hz");
        Self { renderer: Mutex::new(Some(renderer)), sample_rate }
    }
}

impl Decodable for MixerAudio {
    type Decoder = MixerDecoder;

    fn decoder(&self) -> MixerDecoder {
        let renderer = self.renderer.lock().ok().and_then(|mut slot| slot.take());
        MixerDecoder { renderer, sample_rate: self.sample_rate, samples: [0.0; 128], unread: 0..0 }
    }
}

/// Hands a renderer's samples to Bevy's audio thread one by one.
pub struct MixerDecoder {
    renderer: Option<Renderer>,
    sample_rate: SampleRate,
    samples: [f32; 128],
    unread: Range<usize>,
}

impl Iterator for MixerDecoder {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.unread.is_empty() {
            self.renderer.as_mut()?.fill(&mut self.samples);
            self.unread = 0..self.samples.len();
        }
        self.unread.next().map(|at| self.samples[at])
    }
}

impl Source for MixerDecoder {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::new(2).expect("a mixer is stereo")
    }

    fn sample_rate(&self) -> SampleRate {
        self.sample_rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
