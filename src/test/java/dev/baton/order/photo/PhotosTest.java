package dev.baton.order.photo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.drew.imaging.ImageMetadataReader;
import com.drew.metadata.exif.GpsDirectory;
import dev.baton.core.Refusal;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.Pictures;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLConnection;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.ClassPathResource;

class PhotosTest extends BatonTest {
    private final TestErrand order = town.errandAt("PICKED");

    private byte[] download(Town.Person by, Reply added) throws IOException {
        URLConnection connection = baton.address
                .resolve(added.ok().headers().firstValue("Location").orElseThrow())
                .toURL()
                .openConnection();
        connection.setRequestProperty("Authorization", "Bearer " + by.client().token());
        try (InputStream photo = connection.getInputStream()) {
            return photo.readAllBytes();
        }
    }

    private static boolean hasLocation(byte[] jpeg) throws Exception {
        return ImageMetadataReader.readMetadata(new ByteArrayInputStream(jpeg))
                .containsDirectoryOfType(GpsDirectory.class);
    }

    @Test
    void aPortraitIsStoredUprightAndWithoutItsLocation() throws Exception {
        assertThat(hasLocation(Pictures.portrait())).isTrue();

        byte[] stored = download(customer, order.addPhoto(rider, Pictures.portrait()));

        BufferedImage image = ImageIO.read(new ByteArrayInputStream(stored));
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(300, 400);
        assertThat(Stream.of(50, 350).map(y -> new Color(image.getRGB(150, y)).getRed() > 200))
                .containsExactly(true, false);
        assertThat(hasLocation(stored)).isFalse();
    }

    @Test
    void outsidersNeitherAddNorSee() {
        String photo = "/orders/" + order.no + "/photos/"
                + order.addPhoto(rider, Pictures.png(10, 10)).ok().text("photoId");

        assertRefused(order.addPhoto(otherRider, Pictures.png(10, 10)), 404, "NOT_FOUND");
        assertRefused(otherRider.get(photo), 404, "NOT_FOUND");
        assertRefused(town.person("CUSTOMER").get(photo), 404, "NOT_FOUND");
    }

    @Test
    void anythingElseIsRefusedWithWhatToSend() {
        byte[] heic = HexFormat.of().parseHex("000000186674797068656963000000006d69663168656963" + "00".repeat(64));
        byte[] jpeg = Pictures.jpeg(800, 600);

        assertThat(order.addPhoto(rider, heic).text("detail")).contains("HEIC", "JPEG");
        assertThat(List.of(
                        heic,
                        "GIF89a".getBytes(UTF_8),
                        new byte[0],
                        Arrays.copyOf(jpeg, jpeg.length / 2),
                        Arrays.copyOf(Pictures.png(800, 600), 60)))
                .allSatisfy(file -> assertInvalid(order.addPhoto(rider, file), "file"));
        assertRefused(order.addPhoto(rider, Pictures.png(10_000, 6501)), 413, "TOO_LARGE");
        assertRefused(order.addPhoto(rider, Arrays.copyOf(jpeg, (10 << 20) + 1)), 413, "TOO_LARGE");
    }

    @Test
    void twentyOfTheLargestAtOnceFitTheHeap() {
        byte[] largest = Arrays.copyOf(Pictures.jpeg(9248, 6936), 10_000_000);
        List<Reply> replies = Concurrently.run(Stream.of(rider, customer)
                .flatMap(sender ->
                        Collections.<Supplier<Reply>>nCopies(10, () -> order.addPhoto(sender, largest)).stream())
                .toList());

        assertThat(outcomes(replies)).containsOnly("applied");
    }

    @Test
    void aCustomerWhoAddsTheirTenLeavesRoomForTheRidersProof() {
        assertThat(outcomes(atOnce(12, () -> order.addPhoto(customer, Pictures.portrait()))))
                .containsOnly("applied", "TOO_LARGE")
                .filteredOn("applied"::equals)
                .hasSize(10);

        assertThat(order.addPhoto(rider, Pictures.portrait()).status()).isEqualTo(201);
        assertAuditIsContent(List.of(order));
    }

    @Test
    void aRepeatIsOnePhoto() {
        assertThat(outcomes(atOnce(3, () -> order.addPhoto(rider.withKey("k"), Pictures.portrait()))))
                .containsExactlyInAnyOrder("applied", "duplicate", "duplicate");
        assertThat(rider.get("/orders/" + order.no + "/photos").list("items")).hasSize(1);
    }

    private static byte[] sample(String name) throws IOException {
        return new ClassPathResource("phones/" + name).getContentAsByteArray();
    }

    private BufferedImage stored(byte[] file) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(download(customer, order.addPhoto(customer, file))));
    }

    @ParameterizedTest
    @CsvSource({
        "plain.jpg, 240, 160",
        "no-end-marker.jpg, 240, 160",
        "webp-named.jpg, 240, 160",
        "cmyk.jpg, 240, 160",
        "orientation-6.png, 160, 240"
    })
    void whatPhonesSendIsStoredAsItLooks(String name, int width, int height) throws IOException {
        BufferedImage image = stored(sample(name));

        boolean turned = height > width;
        Color red = new Color(image.getRGB(turned ? width - 10 : 10, 10));
        Color grey = new Color(image.getRGB(10, turned ? 10 : height - 10));
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(width, height);
        assertThat(red.getRed() - red.getGreen()).isGreaterThan(150);
        assertThat(grey.getGreen()).isBetween(113, 143);
    }

    @Test
    void aFiftyMegapixelPhonesPhotoIsTaken() throws IOException {
        assertThat(stored(Pictures.jpeg(8160, 6144)).getWidth()).isEqualTo(1600);
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain.jpg", "webp-named.jpg", "cmyk.jpg", "orientation-6.png"})
    void aDamagedFileIsStoredOrRefusedAndNothingElse(String name) throws IOException {
        var random = new Random(25);
        for (int round = 0; round < 150; round++) {
            byte[] file = sample(name);
            file[random.nextInt(Math.min(file.length, 300))] = (byte) random.nextInt();
            Throwable failure =
                    catchThrowable(() -> baton.bean(PhotoEncoder.class).encode(new ByteArrayResource(file)));
            assertThat(failure == null || failure instanceof Refusal)
                    .as("round %s: %s", round, failure)
                    .isTrue();
        }
    }
}
