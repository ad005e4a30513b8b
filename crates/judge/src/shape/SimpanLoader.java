import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Calls the learner's method for a driver. By reflection, as its class may be nested or private. */
final class SimpanLoader {
    private final Method method;
    private final Object instance;

    SimpanLoader(String name, Class<?>... parameters) throws Throwable {
        Class<?> type = Class.forName("LEARNERS_CLASS");
        Constructor<?> create = type.getDeclaredConstructor();
        method = type.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        create.setAccessible(true);
        try {
            instance = create.newInstance();
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    Object call(Object... arguments) throws Throwable {
        try {
            return method.invoke(instance, arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }
}
