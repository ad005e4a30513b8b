use std::path::Path;

/// A language that solutions are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    /// C, or C++ in a `.c` file: the build finds out which.
    C,
    /// C++.
    Cpp,
    /// Java.
    Java,
    /// Python 3.
    Python,
    /// Rust.
    Rust,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 5] = [Self::C, Self::Cpp, Self::Java, Self::Python, Self::Rust];

    /// The language that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "cc" | "cxx" | "c++" => Some(Self::Cpp),
            extension => Self::ALL.into_iter().find(|language| language.extension() == extension),
        }
    }

    /// The name of a language that the sites offer and simpan does not, if a file is in one.
    pub fn foreign(path: &Path) -> Option<&'static str> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "js" | "mjs" | "cjs" => "JavaScript",
            "ts" => "TypeScript",
            "kt" | "kts" => "Kotlin",
            "go" => "Go",
            "cs" => "C#",
            "swift" => "Swift",
            "rb" => "Ruby",
            "scala" => "Scala",
            "php" => "PHP",
            "sql" => "SQL",
            _ => return None,
        })
    }

    /// Its usual name.
    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "Python",
            Self::Rust => "Rust",
        }
    }

    /// Its usual extension, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::Python => "py",
            Self::Rust => "rs",
        }
    }

    /// Whether it is C or C++.
    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether its compilers on this system have sanitizers. MinGW has none.
    pub fn has_sanitizers(self) -> bool {
        self.is_c_family() && !cfg!(windows)
    }
}
