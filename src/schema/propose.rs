//! What Terraform's core does before a plan: merge a configuration with the prior state.

use super::{Block, Nested, Nesting, Shape, Value, diff::same};

impl Block {
    /// The proposed new state: `config`, with the prior value of each computed field that it leaves unset.
    pub fn propose(&self, prior: &Value, config: &Value) -> Value {
        let field = |(name, field): (&String, &super::Field)| {
            let (prior, config) = (prior.get(name), config.get(name));
            let value = match &field.shape {
                _ if field.write_only => Value::Null,
                _ if field.computed && config.is_null() => prior.clone(),
                Shape::Nested(nested) => nested.propose(prior, config),
                Shape::Plain(_) => config.clone(),
            };
            (name.clone(), value)
        };
        self.conform(self.fields.iter().map(field).collect())
    }
}

impl Nested {
    fn propose(&self, prior: &Value, config: &Value) -> Value {
        let block = &self.block;
        match (self.nesting, config) {
            (Nesting::Single | Nesting::Group, Value::Map(_)) => block.propose(prior, config),
            (Nesting::Map, Value::Map(entries)) => {
                entries.iter().map(|(key, entry)| (key, block.propose(prior.get(key), entry))).collect()
            }
            (Nesting::List, Value::List(items)) => {
                let priors = prior.items().iter().chain(std::iter::repeat(&Value::Null));
                Value::List(
                    items.iter().zip(priors).map(|(item, prior)| block.propose(prior, item)).collect(),
                )
            }
            (Nesting::Set, Value::List(items)) => {
                // An element of a set has no identity, so it continues the prior one that it does not change.
                let (ty, mut unclaimed) = (block.ty(), prior.items().to_vec());
                let element = |item| {
                    let kept =
                        unclaimed.iter().position(|prior| same(&ty, &block.propose(prior, item), prior));
                    block.propose(&kept.map(|index| unclaimed.remove(index)).unwrap_or_default(), item)
                };
                Value::List(items.iter().map(element).collect())
            }
            _ => config.clone(),
        }
    }
}
