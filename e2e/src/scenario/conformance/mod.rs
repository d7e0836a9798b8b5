//! What `make sweep` starts from and what it leaves: `examples/kinds/` and `catalog/*/sweep.tsv`.

mod drawn;
mod examples;
mod table;

pub use self::drawn::{draw_types, drawn_types};
pub use self::examples::{Example, ExampleSet};
pub use self::table::{CatalogEntry, Outcome, Row, Table};
