use crate::hardware::Press;

/// Sets a value of up to two digits in a form: 4 then 2 is 42, with no key to confirm.
#[derive(Default)]
pub(crate) struct TypedNumber {
    tens: Option<u8>,
}

impl TypedNumber {
    /// Takes every key, since any other than a digit starts the number afresh.
    pub fn press(&mut self, press: Press, allows: impl Fn(u8) -> bool) -> Option<u8> {
        let (tens, digit) = (self.tens.take(), press.digit()?);
        let both = tens.map(|tens| 10 * tens + digit).filter(|&both| allows(both));
        self.tens = both.is_none().then_some(digit);
        both.or(Some(digit).filter(|&digit| allows(digit)))
    }
}
