// A correct solution, for the tests and the benchmark of pots-stress.
import java.io.*;

class Node { int a, b, steps; Node parent; String operation; }

public class Main {
  static void printPath(Node node) {
    if (node.parent == null) return;
    printPath(node.parent);
    System.out.println(node.operation);
  }

  public static void main(String[] arguments) throws Exception {
    String[] fields = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
    int A = Integer.parseInt(fields[0]), B = Integer.parseInt(fields[1]);
    int C = Integer.parseInt(fields[2]);
    String[] names = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
    boolean[][] visited = new boolean[101][101];
    java.util.ArrayDeque<Node> queue = new java.util.ArrayDeque<>();
    for (Node node = new Node(); node != null; node = queue.poll()) {
      if (node.a == C || node.b == C) {
        System.out.println(node.steps);
        printPath(node);
        return;
      }
      int sum = node.a + node.b;
      int[] nextA = {A, node.a, 0, node.a, sum - Math.min(sum, B), Math.min(sum, A)};
      int[] nextB = {node.b, B, node.b, 0, Math.min(sum, B), sum - Math.min(sum, A)};
      for (int index = 0; index < 6; ++index) {
        if (visited[nextA[index]][nextB[index]]) continue;
        Node child = new Node();
        visited[child.a = nextA[index]][child.b = nextB[index]] = true;
        child.steps = node.steps + 1;
        child.parent = node;
        child.operation = names[index];
        queue.add(child);
      }
    }
    System.out.println("impossible");
  }
}
