//! The system calls for macOS.
#![expect(unsafe_code, reason = "calls to AppKit")]

use std::ptr::NonNull;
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
use objc2_foundation::{NSData, NSDate, NSDefaultRunLoopMode, NSSize};

use super::{Handle, WorkArea};
use crate::host::desktop::window::{Input, MouseEvent};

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
}

impl Desktop {
    pub fn connect(inputs: Sender<Input>) -> Option<Self> {
        Some(Self { main_thread: MainThreadMarker::new()?, inputs, mouse_monitor: None })
    }

    fn application(&self) -> Retained<NSApplication> {
        NSApplication::sharedApplication(self.main_thread)
    }

    /// Returns the main screen's usable area in points, the unit that the window library draws in.
    pub fn work_area(&self) -> Option<WorkArea> {
        let NSSize { width, height } = NSScreen::mainScreen(self.main_thread)?.visibleFrame().size;
        Some(WorkArea { corner: [0, 0], size: [width as u32, height as u32], density: 1.0 })
    }

    /// Sets the icon, listens to the mouse, and makes Cmd+Q close this window, so that we end properly.
    pub fn adopt(&mut self, window: Handle) -> Option<()> {
        let (application, inputs, main_thread) =
            (self.application(), self.inputs.clone(), self.main_thread);
        let icon = NSImage::initWithData(
            NSImage::alloc(),
            &NSData::with_bytes(include_bytes!("../../../../packaging/icon.png")),
        );
        // The window library would lose a tap, whose press and release arrive together.
        let listener = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit passes a live event.
            if let Some(event) = mouse_event(unsafe { event.as_ref() }, main_thread) {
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
            quit.setTarget(Some(window.cast::<NSWindow>().as_ref()?));
            quit.setAction(Some(sel!(performClose:)));
        }
        Some(())
    }

    pub fn set_least_size(&mut self, window: Handle, [width, height]: [u32; 2]) -> Option<()> {
        // SAFETY: the handle is the open window.
        unsafe { window.cast::<NSWindow>().as_ref() }?
            .setMinSize(NSSize::new(width.into(), height.into()));
        Some(())
    }

    /// Always `None`: a new window is opened instead, which the window library centres.
    pub fn place(&self, _: Handle, _: [i32; 2], _: [u32; 2]) -> Option<()> {
        None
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
        Some(self.application().isActive())
    }

    /// Always false: on macOS every character comes with its key, whose release is reported.
    pub fn is_held(&self, _: char) -> bool {
        false
    }
}

fn mouse_event(event: &NSEvent, main_thread: MainThreadMarker) -> Option<MouseEvent> {
    if event.r#type() == NSEventType::LeftMouseUp {
        return Some(MouseEvent::Up);
    }
    // AppKit counts y from the bottom, and a click on the title bar lies above the content area.
    let frame = event.window(main_thread)?.frame();
    let inside =
        NSWindow::contentRectForFrameRect_styleMask(frame, NSWindowStyleMask::Titled, main_thread);
    let from_bottom = event.locationInWindow();
    let place = [from_bottom.x as f32, (inside.size.height - from_bottom.y) as f32];
    let is_right = event.r#type() == NSEventType::RightMouseDown
        || event.modifierFlags().contains(NSEventModifierFlags::Control);
    (place[1] >= 0.0).then_some(if is_right {
        MouseEvent::RightDown(place)
    } else {
        MouseEvent::Down(place)
    })
}
