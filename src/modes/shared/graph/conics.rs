//! G-Solv on a conic.

use super::findings::{Findings, Page, page_of};
use super::marks::{Marks, line_equation, reading};
use super::tool::Work;
use crate::basic::graph::{Conic, Feature, Figure, Finding, rule, sloping_line};
use crate::basic::{Result, Workspace};
use crate::number::Number;

/// On its key, and beside a result.
pub(super) fn names(feature: Feature) -> [&'static str; 2] {
    match feature {
        Feature::Focus => ["FOCS", "FOCUS"],
        Feature::Symmetry => ["SYM", "SYMMETRY"],
        Feature::Directrix => ["DIR", "DIRECTRIX"],
        Feature::Vertex => ["VTX", "VERTEX"],
        Feature::XIntercept => ["X-IN", "X-ICPT"],
        Feature::YIntercept => ["Y-IN", "Y-ICPT"],
        Feature::Centre => ["CNTR", "CENTER"],
        Feature::Radius => ["RADS", "RADIUS"],
        Feature::Asymptote => ["ASY", "ASYMPTOTE"],
    }
}

/// A line is drawn too.
fn page(finding: Finding, name: &str, conic: Conic, workspace: &mut Workspace) -> Result<Page> {
    let (figures, color) = ([Figure::Conic(conic)], workspace.data.settings.sketch_color);
    let mut remarks = [String::new(), name.to_owned()];
    let result = match finding {
        Finding::Point(point) => return Ok(page_of(point, name, &figures, workspace)),
        Finding::Radius(radius) => reading("R", Some(radius), workspace),
        Finding::Level { axis, value } | Finding::Symmetry { axis, value, .. } => {
            rule(workspace, value, axis == 0, color)?;
            reading(["X", "Y"][axis], Some(value), workspace)
        }
        Finding::Line { slope, intercept } => {
            sloping_line(workspace, [Number::ZERO, intercept], [1.0, slope.to_f64()], color)?;
            line_equation([Number::ZERO, intercept], Some(slope), workspace)
        }
    };
    if let Finding::Symmetry { latus_rectum, .. } = finding {
        remarks[0] = reading("LATUS", Some(latus_rectum), workspace);
    }
    let heading = Marks::on_figures(&figures, None, workspace).heading;
    Ok((None, Marks { heading, remarks, ..Marks::saying(&result) }))
}

pub(super) fn find(conic: Conic, feature: Feature) -> Work {
    Box::new(move |workspace, _| {
        let findings = conic.find(feature)?.into_iter();
        let pages = findings
            .map(|finding| page(finding, names(feature)[1], conic, workspace))
            .collect::<Result<_>>()?;
        Ok(Findings::tool(pages, workspace))
    })
}
