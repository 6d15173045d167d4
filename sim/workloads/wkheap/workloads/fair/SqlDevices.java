package wkheap.workloads.fair;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Loads PCI hardware into a database in memory, and answers questions on it in SQL. */
public final class SqlDevices {
    private static final int ENTRIES = 400;

    private static final class Loader implements PciIds.Listener {
        private final PreparedStatement vendors;
        private final PreparedStatement devices;
        private final PreparedStatement boards;
        private int vendor;
        private int device;

        Loader(Connection database) throws SQLException {
            vendors = database.prepareStatement("INSERT INTO vendor VALUES (?, ?)");
            devices = database.prepareStatement("INSERT INTO device VALUES (?, ?, ?)");
            boards = database.prepareStatement("INSERT INTO board VALUES (?, ?, ?, ?)");
        }

        private static void insert(PreparedStatement table, String name, int... keys) {
            try {
                for (int i = 0; i < keys.length; i++) {
                    table.setInt(i + 1, keys[i]);
                }
                table.setString(keys.length + 1, name);
                table.executeUpdate();
            } catch (SQLException e) {
                throw new IllegalStateException(name, e);
            }
        }

        @Override
        public void vendor(String id, String name) {
            insert(vendors, name, vendor = Integer.parseInt(id, 16));
        }

        @Override
        public void device(String id, String name) {
            insert(devices, name, vendor, device = Integer.parseInt(id, 16));
        }

        @Override
        public void board(String makerId, String id, String name) {
            insert(boards, name, vendor, device, Integer.parseInt(makerId, 16));
        }
    }

    private static void show(Statement sql, String query) throws SQLException {
        try (ResultSet rows = sql.executeQuery(query)) {
            while (rows.next()) {
                System.out.println(rows.getString(1) + ": " + rows.getLong(2));
            }
        }
    }

    public static void main(String[] args) throws IOException, SQLException {
        int entries = Input.amount(args, ENTRIES);
        try (Connection database = DriverManager.getConnection("jdbc:hsqldb:mem:pci;shutdown=true", "SA", "");
                Statement sql = database.createStatement()) {
            sql.execute("CREATE TABLE vendor (id INT PRIMARY KEY, name VARCHAR(200))");
            sql.execute("CREATE TABLE device (vendor INT REFERENCES vendor, id INT, name VARCHAR(200),"
                    + " PRIMARY KEY (vendor, id))");
            sql.execute("CREATE TABLE board (vendor INT, device INT, maker INT, name VARCHAR(200),"
                    + " FOREIGN KEY (vendor, device) REFERENCES device ON DELETE CASCADE)");
            database.setAutoCommit(false);
            PciIds.read(entries, new Loader(database));
            database.commit();

            show(sql, "SELECT v.name, COUNT(*) AS n FROM vendor v JOIN device d ON d.vendor = v.id"
                    + " GROUP BY v.name ORDER BY n DESC, v.name LIMIT 3");
            show(sql, "SELECT d.name, COUNT(DISTINCT b.maker) AS n FROM device d JOIN board b"
                    + " ON b.vendor = d.vendor AND b.device = d.id GROUP BY d.name ORDER BY n DESC, d.name LIMIT 3");
            System.out.println(sql.executeUpdate("DELETE FROM device WHERE name LIKE '%SCSI%'") + " deleted");
            show(sql, "SELECT 'boards left', COUNT(*) FROM board");
            database.rollback();
            show(sql, "SELECT 'boards restored', COUNT(*) FROM board");
        }
    }
}
