#define SIMPAN_WIDTH 1
extern volatile int simpan_current;
extern volatile unsigned long long simpan_counts[];
extern unsigned long long simpan_steps;
extern int simpan_chosen[];
void simpan_stop(void);
void simpan_mark(char mark);
void simpan_number(long double number);
void simpan_letter(long double letter);
int simpan_saw(int probe, int variable);

static inline void simpan_at(int probe) {
    simpan_current = probe;
    simpan_counts[probe] = simpan_counts[probe] + 1;
    if (!--simpan_steps) simpan_stop();
}

#ifdef __cplusplus
template <class T> void simpan_put(const T &value);
inline void simpan_put(char letter) { simpan_letter(letter); }
template <class Item> void simpan_list(Item first, Item end) {
    simpan_mark('[');
    for (int i = 0; i < SIMPAN_WIDTH && first != end; i++, ++first) simpan_put(*first);
    simpan_mark(']');
}
/* The first of these that fits is taken, as 0 is an `int`. */
template <class T> auto simpan_any(const T &value, int) -> decltype(value / 1.0L, void()) { simpan_number(value); }
template <class T> auto simpan_any(const T &value, int) -> decltype(value.begin(), void()) { simpan_list(value.begin(), value.end()); }
template <class T, unsigned long N> void simpan_any(const T (&value)[N], int) { simpan_list(value, value + N); }
template <class T> auto simpan_any(const T &value, int) -> decltype(value.second, void()) {
    simpan_mark('['), simpan_put(value.first), simpan_put(value.second), simpan_mark(']');
}
template <class T> void simpan_any(const T &, long) { simpan_mark('['), simpan_mark(']'); }
template <class T> void simpan_put(const T &value) { simpan_any(value, 0); }
#define SIMPAN_PUT0 simpan_put
#define SIMPAN_PUT1 simpan_put
#define SIMPAN_PUT2 simpan_put
#else
#define SIMPAN_LIST(list, i, put) ({ \
    simpan_mark('['); \
    for (unsigned i = 0; i < SIMPAN_WIDTH && i < sizeof(list) / sizeof(list)[0]; i++) put((list)[i]); \
    simpan_mark(']'); \
})
#define SIMPAN_PUT0(value) _Generic((value), char: simpan_letter, default: simpan_number)(value)
#define SIMPAN_PUT1(value) SIMPAN_LIST(value, simpan_column, SIMPAN_PUT0)
#define SIMPAN_PUT2(value) ({ \
    simpan_mark('['); \
    for (unsigned simpan_row = 0; simpan_row < SIMPAN_WIDTH && simpan_row < sizeof(value) / sizeof(value)[0]; simpan_row++) \
        SIMPAN_PUT1((value)[simpan_row]); \
    simpan_mark(']'); \
})
#endif
