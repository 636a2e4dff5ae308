//! Independent pieces of work, on all cores if the `host` feature is on.

#[cfg(feature = "host")]
use rayon::prelude::*;

/// The result of `work` for each item, in the items' order.
pub(crate) fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Send + Sync,
) -> Vec<R> {
    #[cfg(feature = "host")]
    let items = Vec::from_iter(items).into_par_iter();
    #[cfg(not(feature = "host"))]
    let items = items.into_iter();
    items.map(work).collect()
}
