// Writes a watched program's variables as model/snapshots.py describes. watch.c keeps the log.
// It includes nothing, so that the program sees no names beyond those that it asked for.
#pragma once

extern "C" {
int watch_pass(int site), watch_skip(int site), watch_open(void), watch_room(void);
void watch_close(void), watch_end(void), watch_enter(void), watch_leave(void);
void watch_text(const char *), watch_number(long long), watch_letter(int), watch_comma(void);
extern int watch_side;
}

struct watch_frame {
  watch_frame() { watch_enter(); }
  ~watch_frame() { watch_leave(); }
};

// C lets any pointer take what malloc gives.
struct watch_block {
  void *start;
  template <class T> operator T *() const { return (T *)start; }
};
#define watch_malloc(bytes) (watch_block{__builtin_malloc(bytes)})
#define watch_calloc(count, bytes) (watch_block{__builtin_calloc(count, bytes)})

namespace watch_ {
// Of the overloads of `form` that fit, the one with the highest rank is chosen.
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
template <class T> struct rows { const T *first; long count, width; };
template <class T> struct row { const T *first; long count; };
template <unsigned long...> struct indices {};
template <unsigned long N, unsigned long... I> struct count_to : count_to<N - 1, N - 1, I...> {};
template <unsigned long... I> struct count_to<0, I...> { typedef indices<I...> type; };
template <unsigned long> void get();
template <class T> void value(const T &);

// How many lists deep a type is.
template <class T> struct plain { typedef T type; };
template <class T> struct plain<T &> : plain<T> {};
template <class T, class = void> struct depth { enum { lists = 0 }; };
template <class T> struct depth<T, decltype(void((*(T *)0)[0]))> {
  enum { lists = 1 + depth<typename plain<decltype((*(T *)0)[0])>::type>::lists };
};

inline long least(long a, long b) { return a < b ? a : b; }
static int lists_open;

template <class T> bool is_text(const T &) { return false; }
inline bool is_text(const char &) { return true; }
template <class T> void letter(const T &) {}
inline void letter(const char &item) { watch_letter(item); }

template <class T> void items(const T &list, long size) {
  const int lists = depth<T>::lists;
  if (lists + lists_open > 3) return watch_text("null");
  long most = lists == 3 ? 12 : lists == 1 && !lists_open ? watch_side * watch_side : watch_side;
  const bool as_text = size > 0 && is_text(list[0]);
  watch_text(as_text ? "\"" : "[");
  lists_open++;
  for (long at = 0; at < least(size, most) && watch_room(); at++) {
    if (as_text) letter(list[at]);
    else watch_comma(), value(list[at]);
  }
  lists_open--;
  watch_text(as_text ? "\"" : "]");
}

template <class F, class B> void ends(long size, const F &front, const B &back) {
  watch_text("{\"size\":"), watch_number(size);
  watch_text(",\"front\":"), value(front), watch_text(",\"back\":"), value(back), watch_text("}");
}

template <class T, unsigned long... I> void parts(const T &tuple, indices<I...>) {
  watch_text("[");
  int each[] = {(watch_comma(), value(get<I>(tuple)), 0)...};
  watch_text("]"), (void)each;
}

template <class T> struct pointee { static void put(const T *item) { value(*item); } };
template <class T> struct pointed { static void put(const T *first) { pointee<T>::put(first); } };
template <class T, unsigned long N> struct pointed<T[N]> {
  static void put(const T (*first)[N]) { items(first, least(N, watch_side)); }
};
// Rows that were allocated one by one are as many as the board has, and no more.
template <class T> struct pointed<T *> {
  static void put(T *const *first) {
    watch_text("[");
    for (int at = 0; at < watch_side - 2; at++) watch_comma(), items(first[at], watch_side - 2);
    watch_text("]");
  }
};

template <class T> void form(const T &, rank<0>) { watch_text("null"); }
template <class T> auto form(const T &item, rank<1>) -> decltype(item % 2, void((long long)item)) {
  watch_number((long long)item);
}
template <template <class...> class T, class... Parts>
auto form(const T<Parts...> &item, rank<2>) -> decltype(void(get<0>(item))) {
  parts(item, typename count_to<sizeof...(Parts)>::type());
}
template <class T> auto form(const T &list, rank<3>) -> decltype(list.front(), void(list[0])) {
  items(list, list.size());
}
template <class T> auto form(const T &stack, rank<3>) -> decltype(void(stack.top())) {
  stack.empty() ? watch_text("{\"size\":0}") : ends(stack.size(), nullptr, stack.top());
}
template <class T> auto form(const T &queue, rank<4>) -> decltype(queue.back(), ((T *)0)->pop()) {
  queue.empty() ? watch_text("{\"size\":0}") : ends(queue.size(), queue.front(), queue.back());
}
template <class T> auto form(const T &queue, rank<4>) -> decltype(((T *)0)->pop_front()) {
  queue.empty() ? watch_text("{\"size\":0}") : ends(queue.size(), queue.front(), queue.back());
}
template <class T> auto form(const T &item, rank<5>) -> decltype(item.watch_fields()) {
  watch_text("{"), item.watch_fields(), watch_text("}");
}
template <class T> auto form(const T &first, rank<5>) -> decltype(void(*first), void(first == nullptr)) {
  first ? pointed<typename plain<decltype(*first)>::type>::put(&*first) : watch_text("null");
}
template <class T, unsigned long N> void form(const T (&list)[N], rank<6>) { items(list, N); }
template <class T> void form(const row<T> &list, rank<6>) { items(list.first, list.count); }
template <class T> void form(const rows<T> &grid, rank<6>) {
  watch_text("["), lists_open++;
  for (long y = 0; y < least(grid.count, watch_side); y++)
    watch_comma(), items(grid.first + y * grid.width, grid.width);
  watch_text("]"), lists_open--;
}
template <class T> void value(const T &item) { form(item, rank<6>()); }
template <> inline void value(const char &item) {
  watch_text("\""), watch_letter(item), watch_text("\"");
}
}

template <class T> watch_::row<T> watch_array(const T *first, long count) { return {first, count}; }
template <class T> watch_::rows<T> watch_array(const T *first, long count, long width) {
  return {first, count, width};
}
template <class T> void watch_put(const T &item) {
  if (watch_open()) watch_::value(item), watch_close();
}
template <class T> void watch_field(const char *name, const T &item) {
  watch_comma(), watch_text("\""), watch_text(name), watch_text("\":"), watch_::value(item);
}
