//! Asking a data source or a list. What they name is only a candidate until it has been read.

use super::{
    cloud::Cloud,
    find::{Found, mentions},
};
use crate::{
    catalog::{Query, Scope, fill, gather},
    plugin::{Error, ImportBy, State},
    schema::Value,
};

impl Cloud {
    /// The resources that answer `query`. With an `owner`, only those that have its tag.
    pub(super) async fn query(
        &self,
        query: &Query,
        basis: &State,
        owner: Option<&str>,
    ) -> Result<Found, Error> {
        let mut facts = self.facts.clone();
        facts.extend(owner.map(|owner| ("owner".into(), owner.into())));
        let Some(arguments) = fill(&query.arguments, Scope { value: &basis.value, facts: &facts }) else {
            return Ok(Found::Impossible);
        };
        let is_wanted = |value: &Value| {
            let mark = || self.kind.entry.tag_field.as_ref()?.read(value);
            query.by.iter().all(|name| value.get(name) == basis.value.get(name))
                && owner.is_none_or(|owner| mark().is_some_and(|mark| mark.owner == owner))
        };
        let mut found = if query.listed {
            self.listed(arguments, basis, is_wanted).await?
        } else {
            self.answered(query, arguments, basis).await?
        };
        if let Found::These(states) = &mut found {
            states.retain(|state| is_wanted(&state.value));
        }
        Ok(found)
    }

    async fn listed(
        &self,
        filter: Value,
        basis: &State,
        is_wanted: impl Fn(&Value) -> bool,
    ) -> Result<Found, Error> {
        let identities = match self.instance.worker.list_where(&self.kind.ty, filter, is_wanted).await {
            // An older version of the provider.
            Err(Error::Unsupported { .. }) => return Ok(Found::Impossible),
            result => result?,
        };
        let mut states = Vec::new();
        for identity in identities {
            states.extend(self.import(ImportBy::Identity(identity), self.seed(basis)).await?);
        }
        Ok(Found::These(states))
    }

    async fn answered(&self, query: &Query, arguments: Value, basis: &State) -> Result<Found, Error> {
        let answer = match self.instance.worker.read_data(&query.source, arguments).await {
            Err(error) if mentions(&error, query.several.iter()) => return Ok(Found::Several),
            Err(error) if self.says(&error, query.none.as_ref()) => return Ok(Found::These(Vec::new())),
            result => result?,
        };
        let mut names = gather(&answer, &query.ids);
        names.sort();
        let (mut states, mut rejected) = (Vec::new(), None);
        for name in &names {
            let read = match self.id_for(query, name, basis) {
                Some(id) => self.by_id(&id, basis).await,
                None if query.id.is_some() => return Ok(Found::Impossible),
                None if query.long_names => self.by_long_name(name, basis).await,
                None => self.by_id(name, basis).await,
            };
            match read {
                // Tags spread to resources of other kinds, such as snapshots, whose ids this kind's read may reject.
                Err(error @ Error::Rejected(_)) if query.long_names => rejected = Some(error),
                read => states.extend(read?),
            }
        }
        rejected.filter(|_| states.is_empty()).map_or(Ok(Found::These(states)), Err)
    }

    /// A kind takes either the whole of a name such as an ARN, or its last part, and may reject the other.
    async fn by_long_name(&self, name: &str, basis: &State) -> Result<Option<State>, Error> {
        let short = self.by_id(last_part(name), basis).await;
        match short {
            Ok(Some(_)) => short,
            Ok(None) => self.by_id(name, basis).await.or_else(|error| match error {
                Error::Rejected(_) => Ok(None),
                error => Err(error),
            }),
            Err(_) => self.by_id(name, basis).await.and_then(|found| found.map_or(short, |it| Ok(Some(it)))),
        }
    }
}

pub(super) fn last_part(name: &str) -> &str {
    name.rsplit(['/', ':']).next().unwrap_or(name)
}
