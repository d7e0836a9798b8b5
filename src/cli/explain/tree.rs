//! What an object needs and what needs it, as two trees.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::edges::{CONFIG, Edges, Tracer};
use crate::{
    cli::{
        cluster::{Cluster, ClusterFlags, Inventory, Object},
        finding::{Finding, State},
    },
    k8s::Key,
};

/// The most children of one node to show as text. Those that are not Ready come first.
const SHOWN: usize = 20;

#[derive(Serialize)]
pub struct Node {
    object: String,
    /// The field by which one of the two names the other.
    field: String,
    /// A state, or `Missing`, or `Unreadable`.
    state: String,
    message: String,
    /// Empty if the object has come up before in this tree.
    children: Vec<Node>,
}

/// What `root` needs, and what needs it.
pub fn both_ways(cluster: &Cluster, inventory: &Inventory, root: &Object) -> [Vec<Node>; 2] {
    let mut tracer = Tracer::new(cluster, inventory);
    let objects = inventory.objects.values().chain([root]);
    let needs: HashMap<_, _> = objects.map(|it| (it.key.clone(), tracer.needs(it))).collect();
    let mut needed_by = HashMap::<_, Edges>::new();
    for (user, edges) in &needs {
        for (target, field) in edges {
            needed_by.entry(target.clone()).or_default().insert(user.clone(), field.clone());
        }
    }
    [needs, needed_by].map(|edges| {
        Walk { edges: &edges, inventory, flags: &cluster.flags, seen: HashSet::new() }.children(&root.key)
    })
}

struct Walk<'a> {
    edges: &'a HashMap<Key, Edges>,
    inventory: &'a Inventory,
    flags: &'a ClusterFlags,
    seen: HashSet<Key>,
}

impl Walk<'_> {
    fn children(&mut self, parent: &Key) -> Vec<Node> {
        let Some(edges) = self.edges.get(parent).filter(|_| self.seen.insert(parent.clone())) else {
            return Vec::new();
        };
        // Most objects in a tree share one config. It goes first, so that it is shown once, nearest the root.
        let is_told = |(key, field): &(&Key, &String)| *field == CONFIG && self.seen.contains(key);
        let mut edges: Vec<_> = edges.iter().filter(|edge| !is_told(edge)).collect();
        edges.sort_by_key(|(_, field)| *field != CONFIG);
        let mut nodes: Vec<_> = edges.into_iter().map(|(key, field)| self.node(key, field)).collect();
        nodes.sort_by_key(|node| node.state == State::Ready.to_string());
        nodes
    }

    fn node(&mut self, key: &Key, field: &str) -> Node {
        let (state, message) = match self.inventory.objects.get(key).map(|it| Finding::of(it, self.flags)) {
            Some(Finding { state: state @ State::Ready, .. }) => (state.to_string(), String::new()),
            Some(Finding { state, message, .. }) => (state.to_string(), message),
            None => (if self.inventory.covers(key) { "Missing" } else { "Unreadable" }.into(), String::new()),
        };
        Node { object: key.to_string(), field: field.into(), state, message, children: self.children(key) }
    }
}

pub fn lines(nodes: &[Node]) -> Vec<String> {
    let mut all = Vec::new();
    for (index, Node { object, field, state, message, children }) in nodes.iter().enumerate().take(SHOWN) {
        let (branch, trunk) =
            if index + 1 == nodes.len() { ("└─ ", "   ") } else { ("├─ ", "│  ") };
        let why = message.lines().next().map(|line| format!(": {line}")).unwrap_or_default();
        all.push(format!("{branch}{object} ({field}) {state}{why}"));
        all.extend(lines(children).into_iter().map(|line| format!("{trunk}{line}")));
    }
    if nodes.len() > SHOWN {
        all.push(format!("└─ and {} more; -o json has all", nodes.len() - SHOWN));
    }
    all
}
