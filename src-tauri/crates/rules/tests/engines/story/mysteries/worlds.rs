//! Tries every way to give some named things a number each.

type Test = Box<dyn Fn(&[i32]) -> bool>;

/// A test of the numbers of some names, which it is given in this order.
pub struct Rule {
    pub names: Vec<String>,
    pub test: Test,
}

pub fn rule(names: &[&str], test: impl Fn(&[i32]) -> bool + 'static) -> Rule {
    Rule { names: names.iter().map(|&name| name.to_owned()).collect(), test: Box::new(test) }
}

pub struct Worlds {
    names: Vec<String>,
    pub all: Vec<Vec<i32>>,
}

impl Worlds {
    /// Of the names in the rules and in `also`. No two share a number, except for `free`.
    pub fn fitting(rules: &[Rule], also: &[String], numbers: usize, free: &str) -> Self {
        let mut worlds = Self { names: Vec::new(), all: vec![Vec::new()] };
        let mut rules = Vec::from_iter(rules);
        rules.sort_by_key(|rule| rule.names.len());
        for rule in rules {
            rule.names.iter().for_each(|name| worlds.add(name, numbers, free));
            let at: Vec<_> = rule.names.iter().map(|name| worlds.position(name)).collect();
            let mut values = vec![0; at.len()];
            worlds.all.retain(|world| {
                values.iter_mut().zip(&at).for_each(|(value, &at)| *value = world[at]);
                (rule.test)(&values)
            });
        }
        also.iter().for_each(|name| worlds.add(name, numbers, free));
        worlds
    }

    fn add(&mut self, name: &str, numbers: usize, free: &str) {
        if self.names.iter().any(|known| known == name) {
            return;
        }
        let free_at = self.names.iter().position(|known| known == free);
        let mut longer = Vec::new();
        for world in &self.all {
            let others = world.iter().enumerate().filter(|(at, _)| name != free && Some(*at) != free_at);
            let taken = others.fold(0, |taken, (_, number)| taken | (1 << number));
            longer.extend((0..numbers as i32).filter(|n| taken & (1 << n) == 0).map(|n| [world, &[n][..]].concat()));
        }
        self.names.push(name.to_owned());
        self.all = longer;
    }

    fn position(&self, name: &str) -> usize {
        self.names.iter().position(|known| known == name).unwrap()
    }

    /// In how many of them this name has this number.
    pub fn count(&self, name: &str, number: usize) -> usize {
        let at = self.position(name);
        self.all.iter().filter(|world| world[at] == number as i32).count()
    }
}

pub fn place_of(all: &[String], one: &str) -> i32 {
    all.iter().position(|it| it == one).unwrap_or_else(|| panic!("{one} is not in {all:?}")) as i32
}
