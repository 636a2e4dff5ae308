//! Whichever tool is in use on the graph screen.

use super::findings::Findings;
use super::marks::Marks;
use super::sketching::Pointer;
use super::solving::Search;
use super::tracing::Trace;
use super::web::Web;
use super::zooming;
use crate::basic::{Meter, Result, Workspace};
use crate::hardware::Press;
use crate::number::Number;

#[derive(Clone, Default)]
pub(in crate::modes) enum Tool {
    #[default]
    None,
    Trace(Box<Trace>),
    Pointer(Pointer),
    Search(Search),
    Findings(Findings),
    Web(Web),
}

/// Work that evaluates functions, and so may take long. It returns the next tool.
pub(in crate::modes) type Work = Box<dyn Fn(&mut Workspace, &mut Meter) -> Result<Tool> + Send>;

/// What a tool needs after a key.
pub(super) enum Need {
    Work(Work),
    /// A number, asked for by this name. The key may be its start.
    Number {
        name: &'static str,
        begun: Option<Press>,
        then: Box<dyn FnOnce(Number) -> Work>,
    },
}

impl Tool {
    pub(super) fn press(&mut self, press: Press, workspace: &mut Workspace) -> Option<Need> {
        match self {
            Self::None => zooming::scroll(press.key, workspace).map(Need::Work),
            Self::Trace(trace) => trace.press(press, workspace),
            Self::Pointer(pointer) => pointer.press(press, workspace).map(Need::Work),
            Self::Search(search) => search.press(press.key),
            Self::Web(web) => web.press(press.key, workspace).map(Need::Work),
            Self::Findings(findings) => {
                findings.press(press.key, workspace);
                None
            }
        }
    }

    pub(super) fn marks(&self, workspace: &Workspace) -> Marks {
        match self {
            Self::None => Marks::default(),
            Self::Trace(trace) => trace.marks(workspace),
            Self::Pointer(pointer) => pointer.marks(workspace),
            Self::Search(search) => search.marks(),
            Self::Findings(findings) => findings.marks(),
            Self::Web(web) => web.marks(workspace),
        }
    }
}
