//! How each type of ship is laid out. Parts are added from the lowest to the highest.
//!
//! No roll of the dice depends on the size, so a seed is the same design at every size.

mod drone;
mod fighter;
mod freighter;
mod mothership;
mod sentry;

use super::ShipType;
use super::builder::Builder;

pub(super) fn build(kind: ShipType, ship: &mut Builder) {
    match kind {
        ShipType::Drone => drone::build(ship),
        ShipType::Fighter => fighter::build(ship),
        ShipType::Sentry => sentry::build(ship),
        ShipType::Freighter => freighter::build(ship),
        ShipType::Mothership => mothership::build(ship),
    }
}
