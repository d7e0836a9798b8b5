//! CEL expressions over JSON values, at a bounded cost.

mod cost;
mod evaluate;
mod functions;
mod mistake;
mod syntax;
#[cfg(test)]
mod tests;
mod values;

pub use evaluate::{Variables, evaluate};
pub use mistake::{Mistake, quoted};
pub use syntax::Expression;
