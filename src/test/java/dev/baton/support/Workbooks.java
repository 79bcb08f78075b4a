package dev.baton.support;

import dev.baton.sample.client.Client;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;

/** Reads a download back as a spreadsheet program would. */
public final class Workbooks {

    private Workbooks() {}

    public static List<Row> sheet(Client client, String path, int index) throws IOException {
        var request = HttpRequest.newBuilder(client.baton().resolve("/api/v1" + path));
        client.headers().forEach(request::header);
        try (var workbook = new ReadableWorkbook(HttpClient.newHttpClient()
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofInputStream())
                .join()
                .body())) {
            return workbook.getSheet(index).orElseThrow().read();
        }
    }
}
