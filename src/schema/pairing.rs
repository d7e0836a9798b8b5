//! Which item of one list is which item of another.

use super::{Form, Layout, Role, Slot, Value, diff::same};

/// What a configuration's lists are paired with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Other {
    /// A state or a plan, whose items are complete and whose sets are in any order.
    State,
    /// `initProvider`, whose items are fragments in the order that the user wrote them.
    Initial,
}

impl Layout {
    /// For each of `items`, the position of the same item in `others`.
    pub(super) fn pair(
        &self,
        form: &Form,
        items: &[Value],
        others: &[Value],
        other: Other,
    ) -> Vec<Option<usize>> {
        let mut pairs = vec![None; items.len()];
        let mut taken = vec![false; others.len()];
        let mut pair_by = |anywhere: bool, test: &dyn Fn(&Value, &Value) -> bool| {
            for (at, (item, pair)) in
                items.iter().zip(&mut pairs).enumerate().filter(|(_, it)| it.1.is_none())
            {
                let places = std::iter::once(at).chain(0..if anywhere { others.len() } else { 0 });
                let mut free = places.filter(|place| taken.get(*place) == Some(&false));
                *pair = free.find(|place| test(item, &others[*place]));
                pair.iter().for_each(|place| taken[*place] = true);
            }
        };
        match (form, other) {
            (Form::Wrapped(_), _) => pair_by(false, &|_, _| true),
            (_, Other::State) => {
                pair_by(true, &|item, other| self.holds(item, other));
                pair_by(true, &|item, other| agreement(self.identity(item), item, other) == Some(true));
                pair_by(false, &|_, _| matches!(form, Form::List(_)) && items.len() == others.len());
            }
            (_, Other::Initial) => {
                pair_by(true, &|item, other| agreement(self.identity(item), item, other) == Some(true));
                pair_by(true, &|item, other| agreement(self.plain(), item, other) == Some(true));
                pair_by(false, &|item, other| agreement(self.identity(item), item, other).is_none());
            }
        }
        pairs
    }

    /// The fields that tell `item` from the others of its list: its name, or else the required ones.
    pub(super) fn identity(&self, item: &Value) -> impl Iterator<Item = &Slot> + use<'_> {
        let is_named = !item.get("name").is_empty();
        self.plain()
            .filter(move |slot| if is_named { slot.name == "name" } else { slot.role == Role::Required })
    }

    pub(super) fn plain(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| matches!(slot.form, Form::Plain(_)) && !slot.secret)
    }

    /// Whether `state` has every value that `config` sets.
    pub(super) fn holds(&self, config: &Value, state: &Value) -> bool {
        self.slots.iter().all(|slot| match (&slot.form, config.get(&slot.name), state.get(&slot.name)) {
            (_, Value::Null | Value::Unknown, _) => true,
            _ if slot.secret => true,
            (Form::Plain(ty), wanted, held) => same(ty, wanted, held),
            (Form::Object(layout), wanted, held) => layout.holds(wanted, held),
            (Form::Map(layout), Value::Map(wanted), held) => {
                wanted.iter().all(|(key, entry)| layout.holds(entry, held.get(key)))
            }
            (
                Form::Map(layout) | Form::Wrapped(layout) | Form::List(layout) | Form::Set(layout),
                wanted,
                held,
            ) => wanted.items().iter().all(|item| held.items().iter().any(|other| layout.holds(item, other))),
        })
    }
}

/// Whether two items agree in those of `slots` that both set, if there are any.
fn agreement<'a>(slots: impl Iterator<Item = &'a Slot>, a: &Value, b: &Value) -> Option<bool> {
    let is_set = |value: &Value| !value.is_null() && value.is_known();
    let values = slots.map(|slot| (slot, a.get(&slot.name), b.get(&slot.name)));
    let shared = values.filter(|(_, a, b)| is_set(a) && is_set(b));
    shared.map(|(slot, a, b)| same(&slot.form.ty(), a, b)).reduce(|a, b| a && b)
}
