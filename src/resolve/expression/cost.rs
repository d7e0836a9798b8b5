//! Bounds the time and memory of an evaluation.
//!
//! The interpreter can count loops but not sizes, and thirty doublings of a string need no loop. So the tree is
//! rewritten to pay for every value that it makes, and beforehand for every call that can do more than it is given.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use cel::{
    Context, DeclarationError, ExecutionError, IdedExpr,
    common::{
        ast::{CallExpr, Expr, ListExpr, LiteralValue, operators},
        types::{CelBytes, CelInt, CelList, CelMap, CelOptional, CelString},
        value::{CowVal, Val},
    },
};

use super::{
    functions::{function, text},
    syntax::{bind, call, children, node},
};

/// What some expressions may spend together, in bytes made or looked at.
const BUDGET: usize = 8 << 20;
/// What a value or an operation costs, besides its text.
const UNIT: usize = 32;
const MAX_VALUE_DEPTH: usize = 64;

// No source text can spell these names.
const PAY: &str = "@pay";
const PAY_LOOP: &str = "@payLoop";
const PAY_CALL: &str = "@payCall";
const OPERANDS: &str = "@operands";

/// Targets that are part of a function's name.
const NAMESPACES: [&str; 4] = ["base64", "lists", "optional", "strings"];

/// The cost of a call, from its target and arguments.
type Price = fn(&[&dyn Val]) -> Option<usize>;

fn price_of(function: &str) -> Option<Price> {
    fn product(a: usize, b: usize) -> Option<usize> {
        Some(a.saturating_mul(b))
    }
    fn count(list: &dyn Val) -> Option<usize> {
        Some(list.downcast_ref::<CelList>()?.inner().len())
    }
    Some(match function {
        "replace" => {
            |it| product(text(*it.first()?)?.matches(text(*it.get(1)?)?).count(), text(*it.get(2)?)?.len())
        }
        "split" => |it| product(text(*it.first()?)?.matches(text(*it.get(1)?)?).count(), UNIT),
        "join" => |it| product(count(*it.first()?)?, text(*it.get(1)?)?.len()),
        "indexOf" | "lastIndexOf" => |it| product(text(*it.first()?)?.len(), text(*it.get(1)?)?.len() / UNIT),
        "distinct" => |it| product(count(*it.first()?)?, size(*it.first()?, 0) / UNIT),
        "matches" => |it| product(text(*it.first()?)?.len() + text(*it.get(1)?)?.len() + UNIT, 256),
        "fromJson" => |it| product(text(*it.first()?)?.matches([',', '[', '{']).count(), UNIT),
        _ => return None,
    })
}

/// Rewrites a tree so that evaluating it pays its way.
pub fn meter(tree: &mut IdedExpr) {
    let is_path = is_path(tree);
    match &mut tree.expr {
        // A path into a variable copies nothing, so only its end counts.
        Expr::Select(_) if is_path => {}
        Expr::Comprehension(each) => {
            let weight = weight(&mut each.loop_step) + weight(&mut each.loop_cond);
            [&mut each.iter_range, &mut each.accu_init, &mut each.result].into_iter().for_each(meter);
            meter_step(&mut each.loop_step, &each.accu_var);
            each.iter_range = call(PAY_LOOP, vec![std::mem::take(&mut each.iter_range), integer(weight)]);
        }
        Expr::Call(it) => {
            let is_namespace = |target: &IdedExpr| matches!(&target.expr, Expr::Ident(name) if NAMESPACES.contains(&&**name));
            let is_priced = price_of(&it.func_name).is_some();
            let target = it.target.as_deref_mut().filter(|target| is_priced || !is_namespace(target));
            let is_free = target.is_none();
            target.into_iter().chain(&mut it.args).for_each(meter);
            // A variable may have a namespace's name, and then it is a target like any other.
            let shadow = it.target.as_deref().filter(|_| is_free).cloned();
            if is_priced {
                *tree = prepaid(std::mem::take(it));
            } else if let Some(variable) = shadow {
                *tree = after_paying_for(variable, std::mem::take(tree));
            }
        }
        _ => children(tree).into_iter().for_each(meter),
    }
    *tree = call(PAY, vec![std::mem::take(tree)]);
}

/// `body`, after paying for a variable if there is one of that name. `||` passes over an error that is not fatal.
fn after_paying_for(variable: IdedExpr, body: IdedExpr) -> IdedExpr {
    let paid = call(operators::EQUALS, vec![call(PAY, vec![variable]), integer(0)]);
    let truth = node(Expr::Literal(LiteralValue::Boolean(true.into())));
    bind(OPERANDS, call(operators::LOGICAL_OR, vec![paid, truth]), body)
}

/// The interpreter knows a macro's step by its shape, and then appends in place. So the shape stays.
fn meter_step(step: &mut IdedExpr, result: &str) {
    if !mentions(step, result) {
        return meter(step);
    }
    for child in children(step) {
        match &mut child.expr {
            Expr::List(list) => list.elements.iter_mut().for_each(meter),
            _ => meter_step(child, result),
        }
    }
}

/// Whether this is a loop's result so far, or an operator that a macro has applied to it.
fn mentions(tree: &IdedExpr, result: &str) -> bool {
    match &tree.expr {
        Expr::Ident(name) => name == result,
        Expr::Call(call) => call.args.iter().any(|it| mentions(it, result)),
        _ => false,
    }
}

fn is_path(tree: &IdedExpr) -> bool {
    match &tree.expr {
        Expr::Select(select) => is_path(&select.operand),
        other => matches!(other, Expr::Ident(_)),
    }
}

/// What one pass over a tree costs even if it makes no value, as when `exists` passes over errors.
fn weight(tree: &mut IdedExpr) -> usize {
    let name = match &tree.expr {
        Expr::Ident(name) => name.len(),
        Expr::Select(select) => select.field.len(),
        Expr::Call(call) => call.func_name.len(),
        Expr::Struct(it) => it.type_name.len(),
        _ => 0,
    };
    UNIT + name + children(tree).into_iter().map(weight).sum::<usize>()
}

/// The same call, made only after its operands have been priced.
fn prepaid(CallExpr { func_name, target, args }: CallExpr) -> IdedExpr {
    let has_target = target.is_some();
    let operands: Vec<_> = target.map(|it| *it).into_iter().chain(args).collect();
    let operand = |at| call(operators::INDEX, vec![node(Expr::Ident(OPERANDS.into())), integer(at)]);
    let mut args: Vec<_> = (0..operands.len()).map(operand).collect();
    let target = has_target.then(|| Box::new(args.remove(0)));
    let name = node(Expr::Literal(LiteralValue::String(func_name.clone().into())));
    let paid = call(PAY_CALL, vec![node(Expr::List(ListExpr::new(operands))), name]);
    bind(OPERANDS, paid, node(Expr::Call(CallExpr { func_name, target, args })))
}

fn integer(number: usize) -> IdedExpr {
    node(Expr::Literal(LiteralValue::Int((number as i64).into())))
}

/// A value that is nested too deeply costs more than there is.
fn size(value: &dyn Val, depth: usize) -> usize {
    let inner = |value: &dyn Val| size(value, depth + 1);
    let contents = if depth > MAX_VALUE_DEPTH {
        BUDGET
    } else if let Some(list) = value.downcast_ref::<CelList>() {
        list.inner().iter().map(|item| inner(item.as_ref())).sum()
    } else if let Some(map) = value.downcast_ref::<CelMap>() {
        map.inner().iter().map(|(key, value)| inner(key.inner()) + inner(value.as_ref())).sum()
    } else if let Some(optional) = value.downcast_ref::<CelOptional>() {
        optional.inner().map_or(0, inner)
    } else if let Some(bytes) = value.downcast_ref::<CelBytes>() {
        bytes.inner().len()
    } else {
        value.downcast_ref::<CelString>().map_or(0, |text| text.inner().len())
    };
    UNIT + contents
}

/// Gives a context the functions that a metered tree calls, with one budget for all that it evaluates.
pub fn add_budget(context: &mut Context) -> Result<(), DeclarationError> {
    let spent = Arc::new(AtomicUsize::new(0));
    // No operator passes over an interruption.
    let pay = move |cost: usize| match spent.fetch_add(cost.min(BUDGET + 1), Ordering::Relaxed) {
        before if before.saturating_add(cost) > BUDGET => Err(ExecutionError::Interrupted),
        _ => Ok(()),
    };
    let (pay_loop, pay_call) = (pay.clone(), pay.clone());
    context.add_function(PAY, function(move |[value]| pay(size(value.as_ref(), 0)).map(|()| value)))?;
    let before_loop = function(move |[range, weight]| {
        let length = range.as_ref().as_sizer().map_or(0, |it| *it.size().inner());
        let weight = weight.as_ref().downcast_ref::<CelInt>().map_or(0, |it| *it.inner());
        pay_loop(length.saturating_mul(weight) as usize)?;
        Ok(sorted_keys(range.as_ref()).map_or(range, CowVal::owned))
    });
    context.add_function(PAY_LOOP, before_loop)?;
    let before_call = function(move |[operands, name]| {
        let list = operands.as_ref().downcast_ref::<CelList>().map(CelList::inner).unwrap_or_default();
        let values: Vec<&dyn Val> = list.iter().map(|it| it.as_ref() as &dyn Val).collect();
        pay_call(text(name.as_ref()).and_then(price_of).and_then(|price| price(&values)).unwrap_or(0))?;
        Ok(operands)
    });
    context.add_function(PAY_CALL, before_call)
}

/// A map's own order changes from one run to the next, and a list that was made from it would look like drift.
fn sorted_keys(map: &dyn Val) -> Option<CelList<'static>> {
    let mut keys: Vec<_> = map.downcast_ref::<CelMap>()?.inner().keys().collect();
    keys.sort();
    let owned = keys.into_iter().map(|key| key.clone().into_static().inner().clone_as_boxed());
    Some(owned.collect::<Vec<_>>().into())
}
