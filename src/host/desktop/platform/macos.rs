//! The system calls for macOS.
#![expect(unsafe_code, reason = "calls to AppKit")]

use std::cell::Cell;
use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use block2::RcBlock;
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::AnyObject;
use objc2::{AnyThread, MainThreadMarker, sel};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSImage, NSScreen,
    NSWindow, NSWindowStyleMask,
};
use objc2_foundation::{NSData, NSDate, NSDefaultRunLoopMode, NSPoint, NSRect, NSSize};

use super::{Handle, WorkArea};
use crate::host::desktop::window::{Input, MouseEvent, placement};

/// On macOS, nothing has to be prepared before a window opens.
pub struct Preparation;

impl Preparation {
    pub fn make() -> Option<Self> {
        Some(Self)
    }
}

/// Does nothing, because a closed terminal sends a signal, which is caught like Ctrl-C.
pub fn on_console_close(_: fn()) {}

pub struct Desktop {
    main_thread: MainThreadMarker,
    inputs: Sender<Input>,
    mouse_monitor: Option<Retained<AnyObject>>,
    /// The calculator's window. The About panel and the file chooser are windows of this program too.
    window: Rc<Cell<Handle>>,
}

impl Desktop {
    pub fn connect(inputs: Sender<Input>) -> Option<Self> {
        let (main_thread, window) = (MainThreadMarker::new()?, Rc::default());
        Some(Self { main_thread, inputs, mouse_monitor: None, window })
    }

    fn application(&self) -> Retained<NSApplication> {
        NSApplication::sharedApplication(self.main_thread)
    }

    /// Returns the usable area of the screen that is nearest to `point`, or else of the main one. It is
    /// in points, the unit that the window library draws in.
    pub fn work_area(&self, point: Option<[i32; 2]>) -> Option<WorkArea> {
        let area = |screen: Retained<NSScreen>| {
            let frame = screen.visibleFrame();
            let size = [frame.size.width as u32, frame.size.height as u32];
            Some(WorkArea { corner: self.top_left(frame)?, size, density: 1.0 })
        };
        match point {
            Some(point) => {
                let screens = NSScreen::screens(self.main_thread).to_vec();
                placement::nearest(screens.into_iter().filter_map(area), point)
            }
            None => area(NSScreen::mainScreen(self.main_thread)?),
        }
    }

    /// AppKit counts y upwards from the bottom of the first screen, and we downwards from its top.
    fn flipped(&self, y: f64) -> Option<f64> {
        Some(NSScreen::screens(self.main_thread).firstObject()?.frame().size.height - y)
    }

    fn top_left(&self, NSRect { origin, size }: NSRect) -> Option<[i32; 2]> {
        Some([origin.x as i32, self.flipped(origin.y + size.height)? as i32])
    }

    fn window(&self, window: Handle) -> Option<&NSWindow> {
        // SAFETY: the handle is a window of the library's, which does not free one even when it closes.
        unsafe { window.cast::<NSWindow>().as_ref() }
    }

    /// Sets the icon, listens to the mouse, and makes Cmd+Q close this window, so that we end properly.
    pub fn adopt(&mut self, window: Handle) -> Option<()> {
        let (application, inputs, main_thread) =
            (self.application(), self.inputs.clone(), self.main_thread);
        let icon = NSImage::initWithData(
            NSImage::alloc(),
            &NSData::with_bytes(include_bytes!("../../../../packaging/icon.png")),
        );
        self.window.set(window);
        let own_window = Rc::clone(&self.window);
        // The window library would lose a tap, whose press and release arrive together.
        let listener = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit passes a live event.
            if let Some(event) =
                mouse_event(unsafe { event.as_ref() }, own_window.get(), main_thread)
            {
                let _ = inputs.send(Input::Mouse(event));
            }
            event.as_ptr()
        });
        let buttons =
            NSEventMask::LeftMouseDown | NSEventMask::LeftMouseUp | NSEventMask::RightMouseDown;
        // SAFETY: the listener gives each event back, and the window is open and has this action.
        unsafe {
            application.setApplicationIconImage(icon.as_deref());
            if self.mouse_monitor.is_none() {
                self.mouse_monitor =
                    NSEvent::addLocalMonitorForEventsMatchingMask_handler(buttons, &listener);
            }
            let menu = application.mainMenu()?.itemAtIndex(0)?.submenu()?;
            let quit = menu.itemAtIndex(menu.numberOfItems() - 1)?;
            quit.setTarget(Some(self.window(window)?));
            quit.setAction(Some(sel!(performClose:)));
        }
        Some(())
    }

    pub fn set_least_size(&mut self, window: Handle, [width, height]: [u32; 2]) -> Option<()> {
        // The least size includes the title bar.
        let inside = NSRect::new(NSPoint::ZERO, NSSize::new(width.into(), height.into()));
        let style = NSWindowStyleMask::Titled;
        let frame = NSWindow::frameRectForContentRect_styleMask(inside, style, self.main_thread);
        self.window(window)?.setMinSize(frame.size);
        Some(())
    }

    /// Moves the window's frame to `corner`. Always `None`, because another size needs a new window.
    pub fn place(&self, window: Handle, [x, y]: [i32; 2], _: [u32; 2]) -> Option<()> {
        self.window(window)?.setFrameTopLeftPoint(NSPoint::new(x.into(), self.flipped(y.into())?));
        None
    }

    /// Returns the top left corner of the window's frame.
    pub fn corner(&self, window: Handle) -> Option<[i32; 2]> {
        self.top_left(self.window(window)?.frame())
    }

    /// Returns the size of the window's inside. The window library measures a view that it has made as
    /// large as the frame, and only at the end of a drag.
    pub fn size(&self, window: Handle) -> Option<[usize; 2]> {
        let size = inside(self.window(window)?, self.main_thread);
        Some([size.width as usize, size.height as usize])
    }

    /// Whether the window is zoomed or fills the screen.
    pub fn is_maximised(&self, window: Handle) -> bool {
        self.window(window).is_some_and(|window| {
            window.isZoomed() || window.styleMask().contains(NSWindowStyleMask::FullScreen)
        })
    }

    /// Sleeps for at most `longest`, and returns early if the user does anything.
    pub fn wait(&self, longest: Duration) {
        autoreleasepool(|_| {
            let until = NSDate::dateWithTimeIntervalSinceNow(longest.as_secs_f64());
            // SAFETY: Foundation never changes this constant.
            let mode = unsafe { NSDefaultRunLoopMode };
            self.application().nextEventMatchingMask_untilDate_inMode_dequeue(
                NSEventMask::Any,
                Some(&until),
                mode,
                false,
            );
        });
    }

    /// Asks AppKit whether we have the focus, because the window library's answer is wrong on macOS.
    pub fn has_focus(&self) -> Option<bool> {
        Some(self.application().isActive() && self.window(self.window.get())?.isKeyWindow())
    }

    /// Always false: on macOS every character comes with its key, whose release is reported.
    pub fn is_held(&self, _: char) -> bool {
        false
    }
}

/// The window itself cannot be asked, because the window library makes it answer with its frame.
fn inside(window: &NSWindow, main_thread: MainThreadMarker) -> NSSize {
    NSWindow::contentRectForFrameRect_styleMask(window.frame(), window.styleMask(), main_thread)
        .size
}

fn mouse_event(
    event: &NSEvent,
    own_window: Handle,
    main_thread: MainThreadMarker,
) -> Option<MouseEvent> {
    if event.r#type() == NSEventType::LeftMouseUp {
        return Some(MouseEvent::Up);
    }
    let is_own = |window: &Retained<NSWindow>| Retained::as_ptr(window).addr() == own_window.addr();
    let window = event.window(main_thread).filter(is_own)?;
    // AppKit counts y from the bottom, and a click on the title bar lies above the content area.
    let height = inside(&window, main_thread).height;
    let from_bottom = event.locationInWindow();
    let place = [from_bottom.x as f32, (height - from_bottom.y) as f32];
    let is_right = event.r#type() == NSEventType::RightMouseDown
        || event.modifierFlags().contains(NSEventModifierFlags::Control);
    (place[1] >= 0.0).then_some(if is_right {
        MouseEvent::RightDown(place)
    } else {
        MouseEvent::Down(place)
    })
}
