//! The conditions, as kstatus and Argo CD's health script for Crossplane read them.

use jiff::Timestamp;

use super::*;
use crate::api::Conditions;

type End = Result<Verdict, ReconcileError>;

fn after(before: &Conditions, object: Object, memory: &mut Memory, end: &End) -> Conditions {
    let mut conditions = before.clone();
    for statement in report(
        &facts(object, memory),
        end.as_ref(),
        before,
        &Names { object: "vpc/main".into(), ..Names::default() },
    ) {
        conditions.apply(statement, None, Timestamp::UNIX_EPOCH);
    }
    conditions
}

fn summary(conditions: &Conditions) -> String {
    let show = |kind| conditions.get(kind).map(|it| format!("{kind}={:?}", it.status));
    ["Ready", "Synced", "Reconciling", "Stalled"].into_iter().filter_map(show).collect::<Vec<_>>().join(" ")
}

fn settled() -> Conditions {
    after(&Conditions::default(), object(complete()), &mut Memory::default(), &Ok(Verdict::Settled))
}

fn table() -> Vec<(Phase, End, &'static str)> {
    let progressing = "Ready=False Synced=True Reconciling=True";
    let needs_person = "Ready=True Synced=False Stalled=True";
    vec![
        (Phase::Vacant, Err(ReconcileError::NotYet("a reference".into())), progressing),
        (Phase::Pending, Ok(Verdict::Working(Operation::Create)), progressing),
        (Phase::Pending, Ok(Verdict::Waiting(Wait::Outcome)), progressing),
        (Phase::Partial(held()), Ok(Verdict::Working(Operation::Replay)), progressing),
        (complete(), Ok(Verdict::Settled), "Ready=True Synced=True"),
        (complete(), Ok(Verdict::Restricted(diff())), "Ready=True Synced=True"),
        (complete(), Ok(Verdict::Working(Operation::Update)), "Ready=True Synced=True Reconciling=True"),
        (
            complete(),
            Err(ReconcileError::Failed("throttled".into())),
            "Ready=True Synced=False Reconciling=True",
        ),
        (complete(), Ok(Verdict::Stalled(Stall::RequiresReplacement(diff()))), needs_person),
        (complete(), Err(ReconcileError::Invalid("bad CIDR".into())), needs_person),
    ]
}

/// Since no row has both, this also shows that Reconciling and Stalled are never true together.
#[test]
fn each_state_has_its_conditions_whatever_came_before() {
    for (earlier_phase, earlier_end, _) in table() {
        let before = after(&settled(), object(earlier_phase), &mut Memory::default(), &earlier_end);
        for (phase, end, expected) in table() {
            let conditions = after(&before, object(phase), &mut Memory::default(), &end);
            assert_eq!(summary(&conditions), expected, "{end:?} after {earlier_end:?}");
        }
    }
}

#[test]
fn a_pause_leaves_ready_as_it_was() {
    for (phase, end, expected) in table() {
        let before = after(&settled(), object(phase.clone()), &mut Memory::default(), &end);
        let paused = after(&before, object(phase), &mut Memory::default(), &Ok(Verdict::Paused));
        assert_eq!(summary(&paused), format!("{} Synced=False", expected.split(' ').next().unwrap()));
        assert_eq!(paused.get("Synced").unwrap().reason, "ReconcilePaused");
    }
}

#[test]
fn an_object_that_is_paused_from_the_start_is_not_ready() {
    let paused =
        after(&Conditions::default(), object(Phase::Vacant), &mut Memory::default(), &Ok(Verdict::Paused));
    assert_eq!(summary(&paused), "Ready=False Synced=False");
}

#[test]
fn an_object_that_is_being_deleted_is_not_ready() {
    let deleted = Object { removal: Some(Removal::Destroy), ..object(complete()) };
    let conditions =
        after(&settled(), deleted, &mut Memory::default(), &Ok(Verdict::Working(Operation::Destroy)));
    assert!(!conditions.holds("Ready"));
    assert_eq!(conditions.get("Ready").unwrap().reason, "Deleting");
}

#[test]
fn a_failed_operation_outlives_a_restart_and_clears_on_recovery() {
    let (mut memory, backoff) = (Memory::default(), Ok(Verdict::Waiting(Wait::Backoff)));
    let evidence = Evidence { resource: None, error: Some("denied".into()), wire: Wire::Refused };
    memory.finish(Finished::new(Operation::Update, &intent(complete()), evidence), Moment::default());
    let failed = after(&settled(), object(complete()), &mut memory, &backoff);
    assert_eq!(failed.get("LastAsyncOperation").unwrap().message, "update failed: denied");

    let restarted = after(&failed, object(complete()), &mut Memory::default(), &backoff);
    assert_eq!(restarted, failed);

    let recovered = after(&restarted, object(complete()), &mut Memory::default(), &Ok(Verdict::Settled));
    assert!(recovered.holds("LastAsyncOperation") && recovered.holds("Synced"));
}

#[test]
fn a_stall_gives_the_command_that_answers_it() {
    let stall = Stall::RequiresReplacement(diff());
    let answer = stall.answers(&facts(object(complete()), &mut Memory::default())).remove(0);
    let conditions =
        after(&settled(), object(complete()), &mut Memory::default(), &Ok(Verdict::Stalled(stall)));
    let command = format!(
        "kubectl annotate --overwrite --field-manager=holdfast vpc/main 'holdfast.dev/resolve={answer}'"
    );
    assert!(conditions.get("Stalled").unwrap().message.ends_with(&command));
}
