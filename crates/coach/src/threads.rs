//! Sharing a long search among the cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// Each thread has its own memory, and all together must stay within the limit.
const MAX_THREADS: usize = 8;

/// As much as a main thread has, since a search nests once for each guess.
const STACK_BYTES: usize = 8 << 20;

/// It is told how many tasks are done, and of how many.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// One where there are no threads, as in a browser.
pub(crate) fn available() -> usize {
    thread::available_parallelism().map_or(1, |count| count.get().min(MAX_THREADS))
}

/// Does the tasks, starting them in order, since an early result prunes the later ones.
/// Each thread keeps one state throughout.
pub(crate) fn map<S, T: Sync, R: Send>(
    tasks: &[T],
    progress: Progress,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, &T) -> R + Sync,
) -> Vec<R> {
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let worker = || {
        let (mut state, mut results) = (state(), Vec::new());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(task) = tasks.get(index) else {
                return results;
            };
            results.push((index, work(&mut state, task)));
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, tasks.len());
        }
    };
    let mut results = thread::scope(|scope| {
        let spawned = (1..available().min(tasks.len())).filter_map(|_| {
            thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, worker)
                .ok()
        });
        let helpers = Vec::from_iter(spawned);
        let mut results = worker();
        for helper in helpers {
            results.extend(
                helper
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause)),
            );
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
