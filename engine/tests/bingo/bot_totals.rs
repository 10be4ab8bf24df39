//! How much of a bot's total is new.

use powerups_engine::bingo::*;

use crate::hall::*;

fn report(hall: &Hall, total: u64, earlier: &[ReportedTotal]) -> Option<TotalReport> {
    TotalReport::for_tile((hall.team("red"), parse("A1")), total, || Outcome::Ok(earlier.to_vec())).unwrap()
}

/// What each report adds. Each is a total, and whether it completes the tile, which is then reverted.
fn added(mut records: Vec<ReportedTotal>, reports: &[(u64, bool)]) -> Vec<u64> {
    let hall = Hall::new();
    let add = |&(total, completes): &(u64, bool)| {
        let report = report(&hall, total, &records).unwrap();
        records = report.records(completes);
        report.new_amount().map_or(0, Amount::get)
    };
    reports.iter().map(add).collect()
}

#[test]
fn only_what_exceeds_the_highest_earlier_total_counts() {
    let reports = [30, 45, 45, 40, 50].map(|total| (total, false));
    assert_eq!(added(vec![ReportedTotal::default()], &reports), [30, 15, 0, 0, 5]);
}

#[test]
fn the_higher_of_the_records_by_name_and_by_uid_counts() {
    for records in [[0, 30], [30, 0]] {
        assert_eq!(added(records.map(ReportedTotal::corrected_to).into(), &[(45, false)]), [15]);
    }
}

#[test]
fn after_a_revert_the_total_that_completed_the_tile_adds_nothing_until_another_has_come() {
    let reports = [(30, false), (900, true), (900, false), (900, false), (40, false), (900, false)];
    assert_eq!(added(vec![ReportedTotal::default()], &reports), [30, 870, 0, 0, 10, 860]);
}

#[test]
fn a_completed_tile_takes_no_report() {
    let mut hall = Hall::new();
    hall.complete("red", &["A1"]);
    assert_eq!(report(&hall, 30, &[]), None);
}

/// The record once a total of 5,000, reported during a lock with 10 counted, has been approved or rejected.
fn after_held_report(is_approved: bool) -> Vec<ReportedTotal> {
    let mut hall = Hall::new();
    hall.advance("red", "A1", 10);
    hall.cast("blue", timed("tile_lock"), "red", &["A1"]);
    let report = report(&hall, 5000, &[ReportedTotal::corrected_to(10)]).unwrap();
    let (_, held) =
        hall.run(|play| play.report(&parse("red"), &parse("A1"), report.new_amount(), None)).unwrap();
    hall.wait_ms(60_000);
    let review = |play: &mut Play<&Records>| {
        if is_approved { play.approve(held.unwrap(), None) } else { play.reject(held.unwrap(), None) }
    };
    let reviewed = hall.run(review).unwrap();
    report.records(false).into_iter().map(|record| record.after_review(5000, &reviewed)).collect()
}

#[test]
fn a_held_total_that_was_reverted_or_rejected_does_not_swallow_the_right_one() {
    for is_approved in [true, false] {
        let reports = [5000, 20, 20, 25].map(|total| (total, false));
        assert_eq!(added(after_held_report(is_approved), &reports), [0, 10, 0, 5]);
    }
}

#[test]
fn a_total_that_goes_on_from_a_rejected_one_adds_only_what_is_new() {
    assert_eq!(added(after_held_report(false), &[(9, false), (5001, false), (20, false)]), [0, 1, 0]);
}
