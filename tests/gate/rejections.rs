//! Every error in AWS's models, as the gate reads it.

use holdfast::gate::Refusal;

use crate::{env::AWS, profiles::read};

/// The 4xx errors that leave the outcome unknown, besides those with status 408 or 424.
const INCONCLUSIVE: &str = "
    CallbackTimeoutException CloudHsmServiceException ConnectorServerException DocumentServiceException
    Ec2RequestFailedException ElasticBeanstalkServiceException EndpointTemporarilyUnavailableException
    ExternalServiceException GeneralServiceException IdempotencyException IdempotencyParameterMismatch
    IdempotencyParameterMismatchException IdempotentParameterMismatch IdempotentParameterMismatchException
    IdentityCenterServiceException InternalErrorException InternalServerError InternalServerException
    InternalServiceErrorException InternalServiceException KMSRequestFailedException KafkaTimeoutException
    OperationFailureException OperationTimeoutException PolicyApplyFailedException QueryTimeoutException
    RangeNotSatisfiableException RequestAlreadyInProgressException RequestFailedException
    RequestInProgressException RequestedRangeNotSatisfiableException ResourceCreationFailedException
    ResourceRegistrationFailureException RestApiServerException ServiceTemporarilyUnavailableException
    ServiceUnavailableError StatementTimeoutException TaggingFailedException TaskTimedOut
    UnexpectedLambdaException";

fn refusal(status: u16, code: &str) -> Option<Refusal> {
    read(&AWS, status, &[("x-amzn-errortype", code)], b"{}").refusal
}

fn modelled() -> impl Iterator<Item = (u16, &'static str)> {
    let rows = include_str!("aws-errors.tsv").lines().skip(1).map(|line| line.split_once('\t').unwrap());
    rows.map(|(status, code)| (status.parse().unwrap(), code))
}

#[test]
fn every_modelled_client_error_is_a_refusal_or_a_reviewed_exception() {
    let client = modelled().filter(|(status, _)| *status < 500 && ![408, 424].contains(status));
    let mut unknown: Vec<_> =
        client.filter(|(status, code)| refusal(*status, code).is_none()).map(|it| it.1).collect();
    unknown.sort_unstable();
    unknown.dedup();
    assert_eq!(unknown, INCONCLUSIVE.split_whitespace().collect::<Vec<_>>());
}

#[test]
fn no_modelled_server_error_or_timeout_is_a_refusal_unless_it_is_about_capacity() {
    for (status, code) in modelled().filter(|(status, _)| *status >= 500 || [408, 424].contains(status)) {
        assert!(
            matches!(refusal(status, code), None | Some(Refusal::Throttled | Refusal::Quota)),
            "{status} {code}"
        );
    }
}

#[test]
fn a_code_that_no_model_has_is_a_refusal_but_a_bare_status_is_not() {
    assert_eq!(refusal(400, "SomethingNew"), Some(Refusal::Client));
    assert_eq!(read(&AWS, 400, &[], b"<html>Bad request").refusal, None);
}
