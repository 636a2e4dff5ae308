//! A job's work in a browser, where a page on plain web space gets no threads.
//!
//! The work pauses after each tick's worth, in the middle of its calls. `web/build.sh` has Binaryen's
//! Asyncify make that possible, and `web/page/fibers.js` switches the stacks.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::wasm_bindgen;

use super::{Outcome, Work};

/// The size of a fiber's stack in bytes, which is as much as a thread has.
const STACK_SIZE: usize = 2 << 20;

type Entry = Box<dyn FnOnce()>;

thread_local! {
    /// The work that `enter_fiber` is to begin.
    static BEGINNING: Cell<Option<Entry>> = const { Cell::new(None) };
}

#[wasm_bindgen(raw_module = "./fibers.js")]
extern "C" {
    /// Calls `enter_fiber` on the stack at `bottom`. Returns the stack pointer if the work has paused.
    #[wasm_bindgen(js_name = runFiber)]
    fn run_fiber(bottom: usize, stack_pointer: usize, is_paused: bool) -> Option<usize>;

    /// Returns when the fiber is run again.
    #[wasm_bindgen(js_name = pauseFiber)]
    fn pause_fiber();
}

/// When a paused fiber goes on, Asyncify skips to the call of `work` that it has left.
#[wasm_bindgen]
pub fn enter_fiber() {
    if let Some(work) = BEGINNING.take() {
        work();
    }
}

pub(super) struct Worker {
    /// Only its capacity is used. The type gives the alignment that a stack needs.
    stack: Vec<u128>,
    state: State,
    result: Rc<Cell<Outcome>>,
    is_wanted: Rc<Cell<bool>>,
}

enum State {
    New(Entry),
    Paused { stack_pointer: usize },
    Ended,
}

impl Worker {
    pub fn start(work: Work) -> Self {
        let (result, is_wanted) = (Rc::new(Cell::new(None)), Rc::new(Cell::new(true)));
        let (its_result, it_is_wanted) = (Rc::clone(&result), Rc::clone(&is_wanted));
        let tick_done = move || {
            if it_is_wanted.get() {
                pause_fiber();
            }
            it_is_wanted.get()
        };
        Self {
            stack: Vec::with_capacity(STACK_SIZE / size_of::<u128>()),
            state: State::New(Box::new(move || its_result.set(work(Box::new(tick_done))))),
            result,
            is_wanted,
        }
    }

    pub fn tick(&mut self) -> Outcome {
        self.run();
        self.result.take()
    }

    fn run(&mut self) {
        let bottom = self.stack.as_mut_ptr().expose_provenance();
        let paused_at = match std::mem::replace(&mut self.state, State::Ended) {
            State::New(work) => {
                BEGINNING.set(Some(work));
                run_fiber(bottom, bottom + STACK_SIZE, false)
            }
            State::Paused { stack_pointer } => run_fiber(bottom, stack_pointer, true),
            State::Ended => None,
        };
        if let Some(stack_pointer) = paused_at {
            self.state = State::Paused { stack_pointer };
        }
    }
}

impl Drop for Worker {
    /// Paused work has to return, to free what it holds.
    fn drop(&mut self) {
        self.is_wanted.set(false);
        if matches!(self.state, State::Paused { .. }) {
            self.run();
        }
    }
}
