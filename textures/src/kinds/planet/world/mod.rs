//! Round worlds: a map of materials on a sphere, under clouds, air and rings.

mod air;
mod clouds;
mod cracked;
mod craters;
mod design;
mod dry;
mod giant;
mod living;
mod points;
mod rings;
mod shading;
mod view;

use std::ops::Range;

use self::air::Air;
use self::design::{Design, Material, Studio, Texel};
use self::rings::Rings;
use self::view::{Chart, Spot, View};
use super::PlanetType;
use super::body::Brief;
use crate::color::oklch::{CLEAR, Rgba};
use crate::draw::dice::Dice;
use crate::{Size, Texture};

/// Places worked out at once, few enough to stay in the processor's cache.
const BATCH: usize = 1024;

/// How much of a world to work out. Both give the same pixels.
#[derive(Clone, Copy)]
pub(super) enum Keep {
    /// What shows at phase 0.
    View,
    Globe,
}

pub(super) struct World {
    view: View,
    spots: Vec<Spot>,
    map_width: u32,
    ground: Vec<Texel>,
    /// Laid out like `ground`, with a clear row after it for the pixels off the disc.
    sky: Vec<u8>,
    /// The ground's materials, and last the clouds'.
    colors: [Material; shading::CLOUD as usize + 1],
    glossy: u8,

    air: Option<Air>,
    rings: Option<Rings>,
}

pub(super) fn is_world(kind: PlanetType) -> bool {
    use PlanetType::{Asteroid, BlackHole, Galaxy, Star};
    !matches!(kind, Star | Asteroid | BlackHole | Galaxy)
}

pub(super) fn has_seas(kind: PlanetType) -> bool {
    use PlanetType::{Ice, Lava, Ocean, Terran, Toxic};
    matches!(kind, Terran | Ocean | Ice | Lava | Toxic)
}

pub(super) fn has_air(kind: PlanetType) -> bool {
    is_world(kind) && kind != PlanetType::Barren
}

impl World {
    pub(super) fn new(kind: PlanetType, brief: &Brief<'_>, keep: Keep) -> Self {
        let view = view(kind, brief);
        let studio = Studio { brief, radius: view.radius };
        let (design, ring_colors) = design(kind, &studio);
        let chart = Chart::for_radius(view.radius);
        let mut spots = view.spots(&chart);
        let (ground, mut sky) = match keep {
            Keep::Globe => survey(&design, &chart, every_cell(&chart)),
            Keep::View => {
                survey(&design, &chart, take_cells(&mut spots, &view, &chart).into_iter())
            }
        };
        sky.resize(ground.len() + chart.width, clouds::NO_CLOUD);
        let cloud_colors = design.clouds.map_or([CLEAR; 5], |clouds| clouds.colors);
        Self {
            spots,
            map_width: chart.width as u32,
            ground,
            sky,
            colors: std::array::from_fn(|at| {
                design.materials.get(at).copied().unwrap_or(cloud_colors)
            }),
            glossy: design.glossy,

            air: design.air.map(|colors| Air::new(&view, colors)),
            rings: ring_colors.map(|colors| Rings::new(&studio, &view, colors)),
            view,
        }
    }
}

/// The ground by day, lit from the north-west.
pub(super) fn flat_map(kind: PlanetType, brief: &Brief<'_>, size: Size) -> Texture {
    let (mut design, _) = design(kind, &Studio { brief, radius: view(kind, brief).radius });
    design.clouds = None;
    let chart = Chart::new(size.width as usize);
    let color = |([row, column], texel): ([usize; 2], Texel)| {
        let [east, north] = texel.slope.map(f32::from);
        let level = shading::DAY + shading::relief_step(0.7 * (east - north));
        design.materials[texel.material((row + column) as i32) as usize][level as usize]
    };
    let (ground, _) = survey(&design, &chart, every_cell(&chart));
    Texture::new(size.width, size.height, every_cell(&chart).zip(ground).map(color).collect())
}

fn view(kind: PlanetType, brief: &Brief<'_>) -> View {
    let (half, mut dice) = (0.5 * brief.size as f32, Dice::new(brief.seed.child("pitch")));
    let pitch = dice.between(0.3, 0.42);
    let radius = match kind {
        PlanetType::Ringed => {
            let ((sin, cos), flat) = (libm::sincosf(brief.tilt), libm::sinf(pitch));
            let reach = libm::hypotf(cos, sin * flat).max(libm::hypotf(sin, cos * flat));
            half / (rings::REACH * reach)
        }
        PlanetType::Barren => half,
        _ => half - air::halo(brief.size),
    };
    View::new(
        brief.size,
        radius,
        brief.tilt,
        if kind == PlanetType::Gas { 0.6 * pitch } else { pitch },
    )
}

fn design(kind: PlanetType, studio: &Studio<'_>) -> (Design, Option<[Rgba; 7]>) {
    let design = match kind {
        PlanetType::Ocean => living::ocean(studio),
        PlanetType::Toxic => living::toxic(studio),
        PlanetType::Desert => dry::desert(studio),
        PlanetType::Barren => dry::barren(studio),
        PlanetType::Ice => cracked::ice(studio),
        PlanetType::Lava => cracked::lava(studio),
        PlanetType::Gas | PlanetType::Ringed => {
            let (design, ring_colors) = giant::giant(studio);
            return (design, (kind == PlanetType::Ringed).then_some(ring_colors));
        }
        _ => living::terran(studio),
    };
    (design, None)
}

fn every_cell(chart: &Chart) -> impl Iterator<Item = [usize; 2]> {
    (0..chart.width / 2).flat_map(|row| (0..chart.width).map(move |column| [row, column]))
}

/// The cells that the disc shows. Each spot is then pointed at its own place in that list.
fn take_cells(spots: &mut [Spot], view: &View, chart: &Chart) -> Vec<[usize; 2]> {
    let count: usize = view.spans.iter().map(Range::len).sum();
    let mut cells = Vec::with_capacity(count);
    for (row, span) in spots.chunks_mut(view.size).zip(&view.spans) {
        for (column, spot) in row.iter_mut().enumerate() {
            let index = if span.contains(&column) { cells.len() } else { count };
            if index < count {
                cells.push([(spot.row_start / chart.width as u32) as usize, spot.column as usize]);
            }
            (spot.row_start, spot.column) = (index as u32, 0);
        }
    }
    cells
}

/// The ground and the cloud at each of these rows and columns.
fn survey(
    design: &Design,
    chart: &Chart,
    mut cells: impl Iterator<Item = [usize; 2]>,
) -> (Vec<Texel>, Vec<u8>) {
    let (mut ground, mut sky) = (Vec::new(), Vec::new());
    loop {
        let batch: Vec<[usize; 2]> = cells.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            ground.shrink_to_fit();
            return (ground, sky);
        }
        ground.extend((design.ground)(&chart.points(batch.iter().copied(), 1)));
        if let Some(clouds) = &design.clouds {
            sky.extend(clouds.over(chart.points(batch.into_iter(), 2)));
        }
    }
}
