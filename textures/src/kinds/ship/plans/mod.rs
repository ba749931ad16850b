//! How each type of ship is laid out. Parts are added from the lowest to the highest.
//!
//! No roll of the dice depends on the size, so a seed is the same design at every size.

mod drone;
mod fighter;
mod freighter;
mod mothership;
mod sentry;

use super::ShipType;
use super::yard::Yard;

pub(super) fn build(kind: ShipType, yard: &mut Yard) {
    match kind {
        ShipType::Drone => drone::build(yard),
        ShipType::Fighter => fighter::build(yard),
        ShipType::Sentry => sentry::build(yard),
        ShipType::Freighter => freighter::build(yard),
        ShipType::Mothership => mothership::build(yard),
    }
}
