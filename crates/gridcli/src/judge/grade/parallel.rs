//! A parallel `map` that can stop early, and whose result does not depend on the number of threads.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::judge::run::Result;

/// Maps `work` over `items` on `jobs` threads. It stops after the first result that `is_last` accepts,
/// and returns the same results as one thread would.
pub(super) fn map_until<T: Sync, R: Send + Sync>(
    jobs: usize,
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
    is_last: impl Fn(&T, &R) -> bool + Sync,
) -> Result<Vec<R>> {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(items.len());
    let results = Vec::from_iter(items.iter().map(|_| OnceLock::new()));
    let worker = || {
        while let index = next.fetch_add(1, Ordering::SeqCst)
            && index < end.load(Ordering::SeqCst)
        {
            let result = work(&items[index]);
            if result.as_ref().map_or(true, |result| is_last(&items[index], result)) {
                end.fetch_min(index + 1, Ordering::SeqCst);
            }
            results[index].get_or_init(|| result);
        }
    };
    thread::scope(|scope| {
        for _ in 1..jobs.min(items.len()) {
            // If a thread cannot be started, the others do its work.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    results.into_iter().take(end.into_inner()).filter_map(OnceLock::into_inner).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::run::Halt;

    #[test]
    fn results_are_in_order_and_end_at_the_first_last_one() {
        let items: Vec<u32> = (0..1000).collect();
        let found = map_until(3, &items, |&item| Ok(item), |_, item| item % 100 == 99).unwrap();
        assert_eq!(found, items[..100]);
    }

    #[test]
    fn only_an_error_before_the_end_counts() {
        let work = |&item: &u32| if item == 5 { Err(Halt::Interrupted) } else { Ok(item) };
        let items: Vec<u32> = (0..10).collect();
        assert_eq!(map_until(3, &items, work, |_, &item| item == 4).unwrap().len(), 5);
        assert!(map_until(3, &items, work, |_, &item| item == 6).is_err());
    }
}
