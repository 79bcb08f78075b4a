package dev.baton.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.baton.core.Refusal;
import dev.baton.support.BatonTest;
import dev.baton.support.Town;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

class BatchTest extends BatonTest {
    private final Jdbc jdbc = baton.bean(Jdbc.class);
    private final Transactions transactions = baton.bean(Transactions.class);
    private final String device = Town.unique("device");

    private void queueRow(Object suffix) {
        jdbc.sql("insert into device_lease values (?, now())", device + "/" + suffix)
                .queue();
    }

    private int rows() {
        return jdbc.sql("select count(*) from device_lease where device like ?", device + "/%")
                .single(Integer.class);
    }

    @Test
    void queuedWritesGoOutWithTheNextQueryWhichSeesThem() {
        var sent = new CopyOnWriteArrayList<String>();
        baton.probes.onBackgroundStatement = sent::add;

        int seen = transactions.run(() -> {
            queueRow(1);
            queueRow(2);
            return rows();
        });

        assertThat(seen).isEqualTo(2);
        assertThat(sent)
                .filteredOn(sql -> sql.contains("device_lease values (?, now())"))
                .singleElement()
                .asString()
                .contains("count(*)");
    }

    @Test
    void whatIsStillQueuedIsWrittenAtTheCommit() {
        transactions.run(() -> {
            IntStream.range(0, 250).forEach(this::queueRow);
            return true;
        });

        assertThat(rows()).isEqualTo(250);
    }

    @Test
    void whatIsQueuedAfterTheCommitIsSentAtOnce() {
        transactions.run(() -> {
            queueRow(1);
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                @Override
                public void afterCommit() {
                    queueRow(2);
                }
            });
            return true;
        });

        assertThat(rows()).isEqualTo(2);
    }

    @Test
    void aQueuedWriteThatFailsTakesItsWholeTransactionWithIt() {
        assertThatThrownBy(() -> transactions.run(() -> {
                    queueRow(1);
                    assertThat(rows()).isOne();
                    queueRow(1);
                    return true;
                }))
                .isInstanceOf(DuplicateKeyException.class);

        assertThat(rows()).isZero();
    }

    @Test
    void aRollbackLeavesNothingForTheThreadsNextTransaction() {
        assertThatThrownBy(() -> transactions.run(() -> {
                    queueRow(1);
                    throw Refusal.forbidden();
                }))
                .isInstanceOf(Refusal.class);

        assertThat(transactions.run(this::rows)).isZero();
    }
}
