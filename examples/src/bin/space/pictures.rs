//! Makes the suns and planets of the sectors ahead on another thread, through a bounded cache.
//!
//! The game's thread only asks and collects, so it never waits for a picture.

use std::collections::BTreeMap;
use std::sync::{Arc, mpsc};

use seedkiln::{Cache, Generator, Palette, Planet, PlanetSurface, Seed, SettingError};

use crate::rules::World;

/// Room for about twice the nine sectors in play, so that turning back costs nothing.
pub const CACHE_BYTES: usize = 128 << 20;

/// Caches a planet's surface, which can be drawn at any turn and in any light, instead of frames.
#[derive(Clone, PartialEq, Hash)]
struct Surface(Planet);

impl Generator for Surface {
    type Output = PlanetSurface;

    fn generate(&self, seed: Seed) -> Result<PlanetSurface, SettingError> {
        self.0.surface(seed)
    }

    fn bytes(surface: &PlanetSurface) -> usize {
        surface.bytes()
    }
}

/// What is still to be made, nearest last.
type Orders = Vec<(Planet, Seed)>;

/// The game's end: the surfaces of the bodies on the chart, and no others.
pub struct Pictures {
    surfaces: BTreeMap<Seed, Option<Arc<PlanetSurface>>>,
    centre: Option<[i32; 2]>,
    orders: mpsc::Sender<Orders>,
    made: mpsc::Receiver<(Seed, Arc<PlanetSurface>)>,
}

/// The other thread's end.
pub struct Painter {
    pub cache: Cache,
    palette: Palette,
    waiting: Orders,
    orders: mpsc::Receiver<Orders>,
    made: mpsc::Sender<(Seed, Arc<PlanetSurface>)>,
}

impl Pictures {
    pub fn new(palette: Palette, cache_bytes: usize) -> (Self, Painter) {
        let ((order, orders), (deliver, made)) = (mpsc::channel(), mpsc::channel());
        let cache = Cache::new(cache_bytes);
        let painter = Painter { cache, palette, waiting: Vec::new(), orders, made: deliver };
        (Self { surfaces: BTreeMap::new(), centre: None, orders: order, made }, painter)
    }

    /// Collects what has been made. In a new sector, forgets what is behind and orders what is ahead.
    pub fn follow(&mut self, world: &World) {
        if self.centre.replace(world.chart.centre) != Some(world.chart.centre) {
            let mut before = std::mem::take(&mut self.surfaces);
            let mut missing = Vec::new();
            for body in &world.chart.bodies {
                let surface = before.remove(&body.seed).flatten();
                missing.extend(surface.is_none().then_some(body));
                self.surfaces.insert(body.seed, surface);
            }
            missing.sort_by_key(|body| -body.at.distance(world.ship.at) as i64);
            let orders = missing.iter().map(|body| (body.picture.clone(), body.seed));
            self.orders.send(orders.collect()).ok();
        }
        while let Ok((seed, surface)) = self.made.try_recv() {
            self.surfaces.entry(seed).and_modify(|slot| *slot = Some(surface));
        }
    }

    pub fn get(&self, seed: Seed) -> Option<&PlanetSurface> {
        self.surfaces.get(&seed)?.as_deref()
    }

    /// Waits for every picture. Only a screenshot needs this, as it outruns real time.
    pub fn wait(&mut self) {
        while self.surfaces.values().any(Option::is_none)
            && let Ok((seed, surface)) = self.made.recv()
        {
            self.surfaces.entry(seed).and_modify(|slot| *slot = Some(surface));
        }
    }
}

impl Painter {
    /// Makes the nearest picture of the newest orders, waiting for some if there are none.
    /// Gives `None` once the game has gone.
    pub fn paint(&mut self) -> Option<()> {
        if let Some(newest) = self.orders.try_iter().last() {
            self.waiting = newest;
        }
        let Some((planet, seed)) = self.waiting.pop() else {
            self.waiting = self.orders.recv().ok()?;
            return Some(());
        };
        let surface = self.cache.get(&Surface(planet.palette(self.palette.clone())), seed);
        self.made.send((seed, surface.expect("the galaxy's settings are valid"))).ok()
    }

    pub fn spawn(mut self) {
        std::thread::spawn(move || while self.paint().is_some() {});
    }
}
