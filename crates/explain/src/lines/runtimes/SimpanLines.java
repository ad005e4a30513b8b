/**
 * Counts and times a program's lines. lines/mod.rs describes it, and sets the constants. It goes
 * at the end of the program's own file, so it imports nothing, and names what a learner may hide in full.
 */
final class SimpanLines implements java.lang.Runnable {
    private static final int PROBES = 1, TIMER = 1, SITES = 1, WIDTH = 1;
    static final int[] CHOSEN = new int[SITES];
    private static java.util.Map<java.lang.Integer, java.lang.String> shown;
    private static long steps;
    private static final long[] COUNTS = new long[PROBES], TIMES = new long[PROBES];
    private static final java.util.concurrent.atomic.AtomicInteger CURRENT = new java.util.concurrent.atomic.AtomicInteger();
    private final boolean samples;

    static {
        java.lang.String[] words = java.lang.System.getProperty("sun.java.command", "").split(":");
        boolean isOurs = words[0].endsWith(" simpan");
        if (isOurs) steps = java.lang.Long.parseLong(words[1]);
        for (int i = 2; isOurs && i < words.length; i += 2) CHOSEN[java.lang.Integer.parseInt(words[i])] = java.lang.Integer.parseInt(words[i + 1]);
        if (java.lang.Thread.currentThread().getThreadGroup().getName().equals("solution")) {
            // A warm run ends long before its JVM.
            java.lang.System.getProperties().put("simpan.atExit", new SimpanLines(false));
        } else {
            java.lang.Runtime.getRuntime().addShutdownHook(new java.lang.Thread(new SimpanLines(false)));
        }
        java.lang.Thread timer = new java.lang.Thread(new SimpanLines(true));
        timer.setDaemon(true);
        if (TIMER > 0) timer.start();
    }

    private SimpanLines(boolean samples) {
        this.samples = samples;
    }

    static boolean at(int probe) {
        COUNTS[probe]++;
        // A plain store could be moved out of a loop, and a volatile one is slow.
        CURRENT.lazySet(probe);
        if (--steps == 0) java.lang.System.exit(3);
        return true;
    }

    /** Makes a statement of an expression. */
    static void use(java.lang.Object value) {}

    /** The start of a value, as JSON. */
    private static java.lang.String cut(java.lang.Object value, int depth) {
        if (value instanceof java.lang.Number || value instanceof java.lang.Boolean) return value.toString();
        if (value instanceof java.lang.CharSequence || value instanceof java.lang.Character) {
            java.lang.String text = value.toString();
            return '"' + text.substring(0, java.lang.Math.min(text.length(), 4 * WIDTH)).replaceAll("[\"\\\\\\p{Cntrl}]", " ") + '"';
        }
        java.util.StringJoiner items = new java.util.StringJoiner(",", "[", "]");
        if (depth < 3 && value instanceof java.util.Collection) {
            java.util.Iterator<?> all = ((java.util.Collection<?>) value).iterator();
            for (int i = 0; i < WIDTH && all.hasNext(); i++) items.add(cut(all.next(), depth + 1));
        } else if (depth < 3 && value != null && value.getClass().isArray()) {
            int length = java.lang.Math.min(WIDTH, java.lang.reflect.Array.getLength(value));
            for (int i = 0; i < length; i++) items.add(cut(java.lang.reflect.Array.get(value, i), depth + 1));
        } else {
            return "null";
        }
        return items.toString();
    }

    static int see(int probe, int variable, java.lang.Object value) {
        if (shown == null) shown = new java.util.HashMap<>();
        java.lang.String text = cut(value, 0);
        boolean isNew = !text.equals(shown.put(-1 - variable, text));
        if (!text.equals(shown.put(variable * PROBES + probe, text)) || isNew) {
            java.lang.StringBuilder line = new java.lang.StringBuilder("\nsimpan-saw ").append(probe).append(' ').append(variable);
            java.lang.System.err.println(line.append(' ').append(CURRENT.get()).append(' ').append(isNew ? text : ""));
        }
        return probe;
    }

    private static void report() {
        java.lang.StringBuilder line = new java.lang.StringBuilder("\nsimpan-lines");
        for (int i = 0; i < PROBES; i++) line.append(' ').append(COUNTS[i]).append(':').append(TIMES[i] / 1000);
        java.lang.System.err.println(line);
    }

    @java.lang.Override
    public void run() {
        for (long last = java.lang.System.nanoTime(), reported = last; samples; ) {
            java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
            long now = java.lang.System.nanoTime();
            TIMES[CURRENT.get()] += now - last;
            last = now;
            if (now - reported > 250_000_000) {
                reported = now;
                report();
            }
        }
        report();
    }
}
