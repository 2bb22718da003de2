import java.io.*;
import java.lang.reflect.Method;
import java.net.*;

/** Loads a program's classes anew for each run. process/server.rs has the protocol. */
public class Serve {
  public static void main(String[] words) throws Exception {
    BufferedReader requests = new BufferedReader(new FileReader(words[1]));
    PrintStream replies = new PrintStream(new FileOutputStream(words[2]), true);
    URL[] classes = {new File("classes/").toURI().toURL()};
    // A program that closes the process's own streams leaves it of no more use.
    while (FileDescriptor.in.valid() && FileDescriptor.out.valid()) {
      replies.println("ready");
      System.setProperty("workings.change", requests.readLine().split(" ")[0]);
      String ending = "finished 0";
      try (URLClassLoader loader = new URLClassLoader(classes, null);
          InputStream in = new BufferedInputStream(new FileInputStream("/dev/stdin"));
          PrintStream out = new PrintStream(new FileOutputStream("/dev/stdout", true))) {
        System.setIn(in);
        System.setOut(out);
        Method main = loader.loadClass(words[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
        // Programs often do their work in a thread that has a deep stack.
        Thread[] threads = new Thread[64];
        for (int count = Thread.enumerate(threads); count-- > 0; ) {
          if (threads[count] != Thread.currentThread() && !threads[count].isDaemon()) {
            threads[count].join();
          }
        }
      } catch (Throwable thrown) {
        thrown.printStackTrace();
        ending = "crashed 0";
      }
      replies.println(ending);
    }
  }
}
