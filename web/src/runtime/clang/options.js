/**
 * What Clang needs in a browser, beside the options that Python gives. The build precompiles the
 * headers the same way.
 * @typedef {{judge: string, watch: string, usual: string}} OurHeaders
 */

/** @param {OurHeaders} ours Found before the compiler's own. */
export const headers = ({ judge, watch, usual }) => ({
  "judge.h": judge,
  "watch.h": watch,
  // What is precompiled. Using the commonest containers here spares each program their templates.
  "usual.h": `#include "judge.h"
#include <bits/stdc++.h>
template <class T> void __use_containers(T item) {
  std::vector<T> one, two(1), three(1, item), four{item, item}, copy(one), moved(std::move(two));
  one = three, one = std::move(four), one.push_back(item), one.push_back(T()), one.resize(1);
  one.at(0) = one[0], one.erase(one.begin()), one.pop_back(), one.clear();
  std::queue<T> queue;
  queue.push(item), queue.push(T()), item = queue.front(), queue.pop();
}
inline void __use_library(int number, char letter, std::string text) {
  __use_containers(number), __use_containers(letter), __use_containers(text);
  __use_containers(std::make_pair(number, number));
  __use_containers(std::vector<int>()), __use_containers(std::vector<char>());
  std::cin >> letter >> text;
  std::cout << letter << text << "" << std::endl;
}
`,
  include: {
    bits: { "stdc++.h": usual },
    // libc++ calls this on a bad index. It returns, since a right program may read out of bounds.
    __assertion_handler: `#pragma once
extern "C" __attribute__((cold, import_name("bad_access"))) void __bad_access(const char*);
#define _LIBCPP_ASSERTION_HANDLER(message) __bad_access(message)
`,
  },
});

export const COMPILE = [
  "-isystem/include",
  "-O1",
  "-gline-tables-only",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  "-fsanitize=array-bounds,integer-divide-by-zero",
  // The program should do what it says, even where the standard would let Clang drop it.
  "-fno-finite-loops",
  "-fno-strict-aliasing",
  "-fno-strict-return",
  "-fwrapv",
  "-fno-color-diagnostics",
];

export const CPP = [
  "-xc++",
  // The library has no exceptions. This accepts `try`, and a `throw` ends the run.
  "-fignore-exceptions",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
export const PRECOMPILED_STANDARD = "-std=gnu++17";
