//! What `Scatter` promises, near the origin and far from it.

use std::collections::BTreeSet;
use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_core::{Scatter, ScatterPoint, Seed};

fn points(scatter: Scatter, x: Range<f64>, y: Range<f64>) -> Vec<ScatterPoint> {
    scatter.points(Seed::from("world"), x, y).unwrap().collect()
}

fn keys(points: &[ScatterPoint]) -> Vec<(Seed, u64, u64)> {
    let mut keys: Vec<_> =
        points.iter().map(|at| (at.seed, at.x.to_bits(), at.y.to_bits())).collect();
    keys.sort_unstable();
    keys
}

#[derive(Debug)]
struct Case {
    scatter: Scatter,
    cell: f64,
    density: f64,
    spacing: f64,
    x: Range<f64>,
    y: Range<f64>,
}

fn cases() -> impl Strategy<Value = Case> {
    let start = || prop_oneof![-8.0..2.0, -1e12..1e12, Just(-3.0)];
    let cell = prop_oneof![Just(1.0), Just(0.1), Just(1e-9), Just(1e12), 0.001..5000.0];
    let spacing = prop_oneof![Just(0.0), Just(1.0), 0.0..1.0f64];
    (cell, spacing, 0.2..=1.0, start(), start()).prop_map(|(cell, apart, share, x, y)| {
        let (density, spacing) = (share * (0.3 / (apart * apart)).min(16.0), apart * cell);
        let [x, y] = [x, y].map(|start: f64| start * cell..(start + 6.0) * cell);
        Case {
            scatter: Scatter::new(cell).density(density).spacing(spacing),
            cell,
            density,
            spacing,
            x,
            y,
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn rectangles_cut_through_a_point_partition_the_points(Case { scatter, x, y, .. } in cases()) {
        let whole = points(scatter, x.clone(), y.clone());
        prop_assume!(!whole.is_empty());
        let cut = whole[whole.len() / 2];
        let mut parts = Vec::new();
        for x in [x.start..cut.x, cut.x..x.end] {
            for y in [y.start..cut.y, cut.y..y.end] {
                parts.extend(points(scatter, x.clone(), y));
            }
        }
        prop_assert_eq!(keys(&parts), keys(&whole));
    }

    #[test]
    fn points_keep_their_distance_and_their_own_seeds(Case { scatter, spacing, x, y, .. } in cases()) {
        let all = points(scatter, x, y);
        for (number, one) in all.iter().enumerate() {
            for other in &all[..number] {
                let [across, down] = [one.x - other.x, one.y - other.y];
                assert!(across * across + down * down >= spacing * spacing && one.seed != other.seed);
            }
        }
    }

    #[test]
    fn more_density_only_adds(Case { scatter, density, x, y, .. } in cases(), share in 0.0..1.0) {
        let dense = keys(&points(scatter, x.clone(), y.clone()));
        let sparse = keys(&points(scatter.density(density * share), x, y));
        prop_assert!(sparse.iter().all(|key| dense.binary_search(key).is_ok()));
    }

    #[test]
    fn a_view_follows_pans_zooms_and_teleports(
        Case { scatter, cell, x, y, .. } in cases(),
        moves in prop::collection::vec((prop_oneof![-4.0..4.0, -1e9..1e9], -4.0..4.0, -1.0..7.0), 1..8),
    ) {
        let (mut view, mut shown) = (scatter.view().unwrap(), BTreeSet::new());
        for (right, down, side) in moves {
            let [x, y] = [x.start + right * cell, y.start + down * cell].map(|start| start..start + side * cell);
            let change = view.move_to(x.clone(), y.clone()).unwrap();
            // Entering first also catches a cell that is in both lists.
            change.entered.for_each(|cell| assert!(shown.insert(cell)));
            change.left.for_each(|cell| assert!(shown.remove(&cell)));
            prop_assert_eq!(&shown, &view.cells().collect());
            let seen: Vec<_> = (shown.iter())
                .flat_map(|&cell| scatter.points_in_cell(Seed::from("world"), cell).unwrap())
                .filter(|point| x.contains(&point.x) && y.contains(&point.y))
                .collect();
            prop_assert_eq!(keys(&seen), keys(&points(scatter, x, y)));
        }
    }

    #[test]
    fn no_numbers_panic(numbers in prop::array::uniform7(prop_oneof![prop::num::f64::ANY, 0.0..2.0])) {
        let [cell, density, spacing, left, right, top, bottom] = numbers;
        for scatter in [Scatter::new(cell).density(density).spacing(spacing), Scatter::new(1.0)] {
            for point in scatter.points(Seed::default(), left..right, top..bottom).into_iter().flatten().take(3) {
                prop_assert!((left..right).contains(&point.x) && (top..bottom).contains(&point.y));
            }
        }
    }
}

#[test]
fn density_is_true_and_cells_leave_no_trace() {
    for (density, spacing) in [(1.0, 0.0), (1.2, 0.5), (0.3, 1.0), (16.0, 0.1), (2.0, 1e-5)] {
        let side = f64::sqrt(40_000.0 / density).round();
        let all = points(
            Scatter::new(1.0).density(density).spacing(spacing),
            -side..0.0,
            1e11..1e11 + side,
        );
        let measured = all.len() as f64 / (side * side);
        assert!((measured / density - 1.0).abs() < 0.02, "{measured} for {density}");
        let mut bins = [0.0; 25];
        for point in &all {
            let [column, row] =
                [point.x, point.y].map(|along| (along.rem_euclid(1.0) * 5.0) as usize);
            bins[row * 5 + column] += 25.0 / all.len() as f64;
        }
        assert!(bins.iter().all(|share| (0.9..1.1).contains(share)), "{bins:?}");
    }
}

#[test]
fn a_view_holds_just_the_cells_it_touches() {
    let mut view = Scatter::new(10.0).view().unwrap();
    assert!(view.move_to(-10.0..10.0, -0.5..0.0).unwrap().entered.eq([[-1, -1], [0, -1]]));
    assert!(view.move_to(0.0..f64::NAN, 0.0..1.0).is_err());
    assert_eq!(view.cells().len(), 2);
    let _ = view.move_to(0.0..8e4, 0.0..8e4).unwrap();
    let change = view.move_to(10.0..8e4 + 10.0, 0.0..8e4).unwrap();
    assert_eq!([change.entered.count(), change.left.count()], [8000; 2]);
}

#[test]
fn absurd_requests_are_refused() {
    let (seed, scatter) = (Seed::default(), Scatter::new(1.0));
    for end in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, 2e12] {
        assert_eq!(scatter.points(seed, 0.0..1.0, 0.0..end).unwrap_err().key(), "y");
    }
    assert!(scatter.points(seed, -1e12..1e12, -1e12..1e12).is_err());
    assert!(scatter.points_in_cell(seed, [i64::MIN, i64::MAX]).is_err());
    assert_eq!(points(scatter, 9.0..0.0, 0.0..9.0), []);
    assert_eq!(points(scatter.density(0.0), 0.0..99.0, 0.0..99.0), []);
    assert_eq!(Scatter::new(0.0).check().unwrap_err().key(), "cell");
    assert_eq!(scatter.spacing(1.1).check().unwrap_err().key(), "spacing");
    assert_eq!(
        scatter.density(2.0).spacing(0.5).check().unwrap_err().to_string(),
        "density: 2 points to a cell cannot stay 0.5 apart; lower it to 1.2, or lower the spacing"
    );
}

#[test]
fn points_are_frozen() {
    let mut hash = Seed::from_bits(0);
    for scatter in [Scatter::new(32.0), Scatter::new(12.3).density(1.5).spacing(5.0)] {
        for start in [-200.0, 7e12] {
            for point in points(scatter, start..start + 400.0, -start - 400.0..-start) {
                let place = hash.at(point.cell[0], point.cell[1]).nth(point.x.to_bits());
                hash = place.nth(point.y.to_bits()).nth(point.seed.to_bits());
            }
        }
    }
    assert_eq!(hash.to_string(), "0xec5f7175e94e0122");
}
