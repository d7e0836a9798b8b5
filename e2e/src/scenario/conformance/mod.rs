//! What `make sweep` starts from and what it leaves: `examples/kinds/` and `catalog/*/sweep.tsv`.

mod examples;
mod table;

pub use self::examples::{Example, ExampleSet};
pub use self::table::{CatalogEntry, Outcome, Row, Table};
