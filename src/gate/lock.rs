//! Locking without poison.

/// No lock in the gate is held across a step that can leave its data half changed, so poison means nothing.
pub(super) fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
