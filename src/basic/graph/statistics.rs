//! The fifteen statistics graphs, and the window that fits them.

use super::{
    Axis, Chart, Figure, Point, StatGraph, StatKind, Stop, Viewport, Window, draw_figures,
};
use crate::basic::matrix::LONGEST_SIDE;
use crate::basic::meter::Price;
use crate::basic::statistics::{Calculation, calculate, observations};
use crate::basic::workspace::{Data, Statistics};
use crate::basic::{Error, Meter, Result, Workspace};
use crate::number::statistics::Sample;
use crate::number::{Computed, Number};

/// The margins before and after the data, in hundredths of their span: for x, and for y.
const MARGINS: [[i64; 2]; 2] = [[5, 5], [25, 10]];
/// The rows of the middles of the three graphs' boxes, and half a box's height.
const BOX_ROWS: [i32; 3] = [14, 27, 40];
const BOX_REACH: i32 = 5;

/// The classes of a histogram.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bars {
    pub start: Number,
    pub pitch: Number,
}

impl Bars {
    /// Suggests up to about ten bars, of a round width.
    pub fn suggested(graph: StatGraph, data: &Data) -> Result<Self> {
        let sample = Sample::new(observations(data, graph.source, false)?)?;
        let [low, high] = sample.extremes();
        // Narrower bars than the values are apart would have gaps between them.
        let gaps = sample.observations().windows(2).filter_map(|pair| (pair[1].x - pair[0].x).ok());
        let gap = gaps.filter(|gap| !gap.is_zero()).min().unwrap_or(Number::ONE);
        let least = (high - low)?.shifted(-1)?.max(gap);
        let widths = [1, 2, 5, 10].map(|digits| Number::literal(digits, least.magnitude()));
        let pitch = widths.into_iter().find(|&width| width >= least).unwrap_or(least);

        Ok(Self { start: ((low / pitch)?.floor() * pitch)?, pitch })
    }

    /// Returns each bar's left edge and its height. Values before the start are left out.
    fn of(self, sample: &Sample) -> Result<Vec<Point>> {
        Error::Ma.unless(self.pitch > Number::ZERO && sample.extremes()[1] >= self.start)?;
        let mut heights = Vec::new();
        for one in sample.observations().iter().filter(|one| one.x >= self.start) {
            let index = ((one.x - self.start)? / self.pitch)?.floor().to_integer();
            let index =
                index.filter(|&index| index < LONGEST_SIDE as i64).ok_or(Error::Mem)? as usize;
            heights.resize(heights.len().max(index + 1), Number::ZERO);
            heights[index] = (heights[index] + one.frequency)?;
        }
        let bar = |(index, height): (usize, Number)| {
            Ok([(self.start + (self.pitch * index.into())?)?, height])
        };
        heights.into_iter().enumerate().map(bar).collect()
    }
}

/// A graph before its window is known.
struct Draft {
    /// The x values and the y values that the window must hold.
    extent: [Vec<Number>; 2],
    figure: Box<dyn FnOnce(Viewport) -> Computed<Figure>>,
}

impl Draft {
    fn around(points: &[Point], figure: Figure) -> Self {
        let extent = [0, 1].map(|axis| points.iter().map(|point| point[axis]).collect());
        Self { extent, figure: Box::new(|_| Ok(figure)) }
    }

    fn of(
        index: usize,
        graph: StatGraph,
        bars: Option<Bars>,
        data: &Data,
        results: &mut Statistics,
        meter: &mut Meter,
    ) -> Result<Self> {
        let StatGraph { kind, color, mut source, .. } = graph;
        let chart = Chart {
            title: format!("StatGraph{}", index + 1),
            color,
            is_statistics: true,
            ..Chart::default()
        };
        // How often a point counts does not change where it is drawn.
        source.frequency.take_if(|_| kind.has_marks());
        let observations = observations(data, source, kind.has_y())?;
        let points = Vec::from_iter(observations.iter().map(|one| [one.x, one.y]));
        meter.add(Price::SAMPLE, 2 * points.len());
        if kind.has_marks() {
            let stops = points.iter().copied().map(Stop::at).collect();
            let chart = Chart {
                stops,
                mark: Some(graph.mark),
                is_joined: kind == StatKind::XyLine,
                ..chart
            };
            return Ok(Self::around(&points, chart.into()));
        }
        let sample = Sample::new(observations)?;
        let ([low, high], normal) = (sample.extremes(), sample.normal()?);
        let (names, values) = match kind {
            StatKind::Fit(model) => {
                calculate(Calculation::Regression(model), &sample, results, meter)?;
                return Ok(Self::around(
                    &points,
                    Figure::Fit(results.fit.clone().ok_or(Error::Ma)?, color),
                ));
            }
            StatKind::Normal => {
                let peak = normal.density(normal.at(0)?)?;
                let corners = [[normal.at(-3)?, Number::ZERO], [normal.at(3)?, peak]];
                return Ok(Self::around(&corners, Figure::Bell(normal, color)));
            }
            StatKind::MedBox => {
                let [first, third] = sample.quartiles()?;
                (
                    ["minX", "Q1", "Med", "Q3", "maxX"],
                    [low, first, sample.median().rounded()?, third, high],
                )
            }
            StatKind::MeanBox => (
                ["minX", "ẍ-xσn", "ẍ", "ẍ+xσn", "maxX"],
                [low, normal.at(-1)?, normal.at(0)?, normal.at(1)?, high],
            ),
            _ => {
                let bars = bars.map_or_else(|| Bars::suggested(graph, data), Ok)?;
                return Self::with_bars(
                    chart,
                    &bars.of(&sample)?,
                    bars.pitch,
                    kind == StatKind::Broken,
                );
            }
        };
        let figure = move |viewport| box_plot(chart, names, values, BOX_ROWS[index], viewport);
        Ok(Self { extent: [values.to_vec(), Vec::new()], figure: Box::new(figure) })
    }

    fn with_bars(
        mut chart: Chart,
        bars: &[Point],
        pitch: Number,
        is_broken_line: bool,
    ) -> Result<Self> {
        let mut corners = Vec::new();
        for &[left, height] in bars {
            let (right, middle) = ((left + pitch)?, (left + (pitch / 2.into())?)?);
            let outline =
                [[left, Number::ZERO], [left, height], [right, height], [right, Number::ZERO]];
            chart.lines.extend(outline.array_windows().filter(|_| !is_broken_line));
            chart
                .stops
                .push(Stop { point: [middle, height], ..Stop::named(["X", "f"], [left, height]) });
            corners.extend(outline);
        }
        let mark = is_broken_line.then_some(super::Mark::Dot);
        Ok(Self::around(&corners, Chart { is_joined: is_broken_line, mark, ..chart }.into()))
    }
}

fn box_plot(
    chart: Chart,
    names: [&'static str; 5],
    values: [Number; 5],
    row: i32,
    viewport: Viewport,
) -> Computed<Figure> {
    let [top, middle, bottom] =
        [viewport.y_at(row - BOX_REACH)?, viewport.y_at(row)?, viewport.y_at(row + BOX_REACH)?];
    let [low, left, centre, right, high] = values;
    let mut lines = Vec::from([left, centre, right].map(|x| [[x, top], [x, bottom]]));
    lines.extend([top, bottom].map(|y| [[left, y], [right, y]]));
    lines.extend(
        [[low.min(left), left], [right, high.max(right)]].map(|ends| ends.map(|x| [x, middle])),
    );
    let stop = |(name, x)| Stop { point: [x, middle], readings: [Some((name, x)), None] };
    Ok(Chart { lines, stops: names.into_iter().zip(values).map(stop).collect(), ..chart }.into())
}

/// Fits an axis to `values` plus margins, with ticks at a power of ten unless ticks are off.
fn fitted(
    axis: Axis,
    values: impl Iterator<Item = Number> + Clone,
    margins: [i64; 2],
) -> Computed<Axis> {
    let Some((low, high)) = values.clone().min().zip(values.max()) else { return Ok(axis) };
    let span = (high - low)?;
    // A single value gets a margin that still shows in its digits.
    let least = Number::literal(1, (low.magnitude() - 9).max(0));
    let [before, after] = margins
        .map(|share| if span.is_zero() { Ok(least) } else { span * Number::literal(share, -2) });
    let (min, max) = ((low - before?)?, (high + after?)?);
    let step =
        Number::literal((!axis.step.is_zero()).into(), ((max - min)? / 2.into())?.magnitude());
    Ok(Axis { min, max, step })
}

/// Returns a window that fits the figures, or `None` unless they consist of points alone.
pub(crate) fn window_for_points(window: Window, figures: &[Figure]) -> Result<Option<Window>> {
    let mut points = Vec::new();
    for figure in figures {
        match figure {
            Figure::Chart(chart) if chart.lines.is_empty() => {
                points.extend(chart.stops.iter().map(|stop| stop.point))
            }
            _ => return Ok(None),
        }
    }
    let fit =
        |index: usize, axis| fitted(axis, points.iter().map(|point| point[index]), MARGINS[index]);
    Ok(Some(Window { x: fit(0, window.x)?, y: fit(1, window.y)?, ..window }))
}

/// Draws the graphs, each given with its index. Without `bars`, a histogram takes the suggested ones.
pub(crate) fn draw_statistics(
    workspace: &mut Workspace,
    meter: &mut Meter,
    graphs: &[(usize, StatGraph)],
    bars: Option<Bars>,
) -> Result<()> {
    let (data, mut results) = (&workspace.data, workspace.data.statistics.clone());
    let drafts = graphs
        .iter()
        .map(|&(index, graph)| Draft::of(index, graph, bars, data, &mut results, meter));
    let (drafts, window) = (Result::<Vec<_>>::from_iter(drafts)?, data.settings.window);
    if data.settings.fits_window_to_statistics {
        let fit = |index: usize, axis| {
            fitted(
                axis,
                drafts.iter().flat_map(|draft| draft.extent[index].iter().copied()),
                MARGINS[index],
            )
        };
        // Boxes alone have no height. The x axis then runs below them.
        let below_boxes = Axis { min: (-1).into(), max: 4.into(), step: 5.into() };
        let has_only_boxes =
            !drafts.is_empty() && drafts.iter().all(|draft| draft.extent[1].is_empty());
        let y = if has_only_boxes { below_boxes } else { fit(1, window.y)? };
        let window = Window { x: fit(0, window.x)?, y, ..window };
        window.check()?;
        workspace.set_window(window);
    }
    let figures = drafts.into_iter().map(|draft| (draft.figure)(workspace.viewport()));
    let figures = Computed::<Vec<_>>::from_iter(figures)?;
    workspace.data.statistics = results;
    draw_figures(workspace, meter, &figures)
}
