//! Azure: creates that overwrite, operations that fail, and requests that do not say whose they are.

mod creates;
mod identity;
mod sharing;

use holdfast_e2e::{prelude::*, scenario::Case};

pub fn cases() -> Vec<Case> {
    [creates::cases(), identity::cases(), sharing::cases()].into_iter().flatten().collect()
}

const PUT_ADDRESS: &str = "PUT */publicIPAddresses/*";

/// These arguments, in the resource group that every subscription has.
fn placed(mut arguments: Value) -> Value {
    (arguments["resourceGroupName"], arguments["location"]) = (json!(azure::GROUP), json!("westeurope"));
    arguments
}

fn address() -> Value {
    placed(json!({"allocationMethod": "Static"}))
}

fn network() -> Value {
    placed(json!({"addressSpace": ["10.0.0.0/16"]}))
}

async fn provisioning_state(azure: &Azure, kind: Kind) -> Result<Value> {
    Ok(azure.only(kind).await?.document["properties"]["provisioningState"].take())
}
