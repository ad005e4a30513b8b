import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Calls the learner's method for a driver. By reflection, as its class may be nested or private. */
final class SimpanLoader {
    private final Method method;
    private final Object instance;

    SimpanLoader(String name, Class<?>... parameters) throws Throwable {
        Class<?> type = Class.forName("LEARNERS_CLASS");
        method = type.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        instance = create(type);
    }

    /** An inner class needs an instance of the class around it. */
    private static Object create(Class<?> type) throws Throwable {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> create = inner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        create.setAccessible(true);
        try {
            return inner ? create.newInstance(create(outer)) : create.newInstance();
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
