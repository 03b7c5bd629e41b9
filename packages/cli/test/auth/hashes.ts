// Made by OpenSSL and libxcrypt, so that the verifier is not tested against itself.

export const PASSWORD = "open:sesame";

export const HASHES = {
  bcrypt: "$2y$05$abcdefghijklmnopqrstuubMHTpw5uKdtLGvKw5uzYhbpqtktcY3.",
  apr1: "$apr1$8sFt66rZ$fMCdCW3EKXjJieyQ1tHaX1",
  "SHA-1": "{SHA}k5A+xr53n4Lxr/w+OtkhllTIZrk=",
};

export const LONG = { password: "pässword of more than sixteen bytes", hash: "$apr1$ab$z/ea2/PVncms4ro1pIPtY1" };
