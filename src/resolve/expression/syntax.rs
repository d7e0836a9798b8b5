//! An expression's syntax tree, and the paths that it reads.

use std::thread;

use cel::{
    IdedExpr,
    common::ast::{
        CallExpr, ComprehensionExpr, EntryExpr, Expr, ListExpr, LiteralValue, SelectExpr, operators,
    },
    parser::PrattParser,
};

use super::mistake::Mistake;

/// Room for the largest policy that a cloud takes.
const MAX_SOURCE: usize = 32 << 10;
/// Brackets inside brackets.
const MAX_NESTING: u16 = 32;
/// Operators and calls that take each other's results, as in a long chain of `+`.
const MAX_DEPTH: usize = 100;
const MAX_NODES: usize = 20_000;

/// The parser and the interpreter recurse, and a long chain needs more stack than a worker thread has.
pub(super) fn large_stack() -> thread::Builder {
    thread::Builder::new().name("expressions".into()).stack_size(64 << 20)
}

/// An expression that has parsed.
#[derive(Clone)]
pub struct Expression {
    pub(super) tree: IdedExpr,
    /// Each run of names and positions that it spells out, such as `inputs.db.status`.
    pub(super) paths: Vec<Vec<String>>,
}

impl Expression {
    pub fn parse(source: &str) -> Result<Self, Mistake> {
        if source.len() > MAX_SOURCE {
            return Err(Mistake::Other(format!("it is longer than {} KiB; shorten it", MAX_SOURCE >> 10)));
        }
        let parsed =
            thread::scope(|scope| large_stack().spawn_scoped(scope, || Self::read(source)).ok()?.join().ok());
        parsed.unwrap_or_else(|| Err(Mistake::bug()))
    }

    fn read(source: &str) -> Result<Self, Mistake> {
        let parser = PrattParser::new().enable_optional_syntax(true).max_recursion_depth(MAX_NESTING);
        let mut tree = parser.max_expression_node_count(MAX_NODES).parse(source).map_err(|errors| {
            let first = errors.errors.first().map(|it| (it.pos, it.msg.trim_start_matches("Syntax error: ")));
            let ((line, column), problem) = first.unwrap_or_default();
            Mistake::Other(format!("it does not parse at line {line}, column {column}: {problem:.200}"))
        })?;
        simplify(&mut tree, 0)?;
        let mut paths = Vec::new();
        collect_paths(&mut tree, &mut paths);
        Ok(Self { tree, paths })
    }

    /// Whether it may read what is at this path.
    pub fn reads(&self, path: &[&str]) -> bool {
        self.paths.iter().any(|read| read.iter().zip(path).all(|(read, step)| read == step))
    }
}

/// Makes `a["b"]` into `a.b`, so that a path has one form, and expands `cel.bind`, which this parser leaves a call.
fn simplify(node: &mut IdedExpr, depth: usize) -> Result<(), Mistake> {
    if depth > MAX_DEPTH {
        return Err(Mistake::Other(format!(
            "it nests more than {MAX_DEPTH} operations; use a list and join()"
        )));
    }
    children(node).into_iter().try_for_each(|child| simplify(child, depth + 1))?;
    let Expr::Call(CallExpr { func_name, target, args }) = &mut node.expr else { return Ok(()) };
    let is_cel = matches!(target.as_deref(), Some(IdedExpr { expr: Expr::Ident(name), .. }) if name == "cel");
    match (func_name.as_str(), args.as_mut_slice()) {
        (operators::INDEX, [operand, IdedExpr { expr: Expr::Literal(LiteralValue::String(key)), .. }]) => {
            let (operand, field) = (Box::new(std::mem::take(operand)), key.inner().to_owned());
            node.expr = Expr::Select(SelectExpr { operand, field, test: false });
        }
        ("bind", [IdedExpr { expr: Expr::Ident(name), .. }, value, body]) if is_cel => {
            *node = bind(name, std::mem::take(value), std::mem::take(body));
        }
        _ => {}
    }
    Ok(())
}

fn collect_paths(node: &mut IdedExpr, paths: &mut Vec<Vec<String>>) {
    match path_of(node) {
        Some(path) => paths.push(path),
        None => children(node).into_iter().for_each(|child| collect_paths(child, paths)),
    }
}

fn path_of(node: &IdedExpr) -> Option<Vec<String>> {
    let (operand, step) = match &node.expr {
        Expr::Ident(name) => return Some(vec![name.clone()]),
        Expr::Select(select) => (&*select.operand, select.field.clone()),
        Expr::Call(call) if call.func_name == operators::INDEX => match call.args.as_slice() {
            [operand, IdedExpr { expr: Expr::Literal(LiteralValue::Int(at)), .. }] => {
                (operand, at.inner().to_string())
            }
            _ => return None,
        },
        _ => return None,
    };
    let mut path = path_of(operand)?;
    path.push(step);
    Some(path)
}

pub(super) fn children(node: &mut IdedExpr) -> Vec<&mut IdedExpr> {
    match &mut node.expr {
        Expr::Call(call) => call.target.as_deref_mut().into_iter().chain(&mut call.args).collect(),
        Expr::Comprehension(it) => {
            vec![&mut it.iter_range, &mut it.accu_init, &mut it.loop_cond, &mut it.loop_step, &mut it.result]
        }
        Expr::List(list) => list.elements.iter_mut().collect(),
        Expr::Map(map) => map.entries.iter_mut().flat_map(|entry| parts(&mut entry.expr)).collect(),
        Expr::Struct(it) => it.entries.iter_mut().flat_map(|entry| parts(&mut entry.expr)).collect(),
        Expr::Select(select) => vec![&mut select.operand],
        Expr::Ident(_) | Expr::Literal(_) | Expr::Unspecified => Vec::new(),
    }
}

fn parts(entry: &mut EntryExpr) -> Vec<&mut IdedExpr> {
    match entry {
        EntryExpr::MapEntry(entry) => vec![&mut entry.key, &mut entry.value],
        EntryExpr::StructField(field) => vec![&mut field.value],
    }
}

pub(super) fn node(expr: Expr) -> IdedExpr {
    IdedExpr { id: 0, expr }
}

pub(super) fn call(function: &str, args: Vec<IdedExpr>) -> IdedExpr {
    node(Expr::Call(CallExpr { func_name: function.into(), target: None, args }))
}

/// `body`, with `name` standing for `value`. CEL spells that as a loop over nothing.
pub(super) fn bind(name: &str, value: IdedExpr, body: IdedExpr) -> IdedExpr {
    node(Expr::Comprehension(Box::new(ComprehensionExpr {
        iter_range: node(Expr::List(ListExpr::default())),
        iter_var: "#unused".into(),
        iter_var2: None,
        accu_var: name.into(),
        accu_init: value,
        loop_cond: node(Expr::Literal(LiteralValue::Boolean(false.into()))),
        loop_step: node(Expr::Ident(name.into())),
        result: body,
    })))
}
